"""`best` and `stats`: the search for the highest-scoring board, and what a set of dice gives."""
