"""Serves the page, the service's routes, and rooms."""
