"""What one player's finished games say about their play. It does no I/O, and stores nothing of its own."""
