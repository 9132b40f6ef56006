"""Reads the board in a picture. Two small models do the work on pixels, and plain Python decides what they show."""
