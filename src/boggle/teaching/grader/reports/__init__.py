"""The marks as a teacher, a student and a course's site read them."""
