"""A game on paper: reading the lists that its players wrote, and scoring them."""
