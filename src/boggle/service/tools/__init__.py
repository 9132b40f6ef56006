"""All that is not a game: solving, learning, making puzzles, refereeing and reading photos."""
