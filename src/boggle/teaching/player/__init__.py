"""The game on a student's own BogglePlayer. It is their code on their machine, so it runs with no sandbox."""
