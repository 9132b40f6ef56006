"""Word lists, a player's own words, and meanings."""
