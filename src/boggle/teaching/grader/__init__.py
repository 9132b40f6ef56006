"""Runs students' programs on the cases, and reports on them."""
