"""Playing alone: dealing a game, playing it, and what a player has to show for their games."""
