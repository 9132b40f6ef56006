"""From the paths that a teacher gives to one submission for each student."""
