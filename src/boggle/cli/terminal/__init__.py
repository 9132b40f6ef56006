"""The terminal game: full screen where there is a terminal, and line by line where there is not."""
