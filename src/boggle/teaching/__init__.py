"""For teachers: the mistakes that students make, boards that catch them, the search step by step, and the grader."""
