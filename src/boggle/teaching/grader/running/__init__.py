"""Finds and builds a student's code, and runs it within limits."""
