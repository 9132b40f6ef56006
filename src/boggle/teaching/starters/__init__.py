"""The files that each handout gives its students, in Java or Python, with a self-check."""
