"""Proves which boards reach a score, by branch and bound. `reference.py` is the method in a page."""
