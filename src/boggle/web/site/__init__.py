"""Builds the app: a static site with the page, the `worker`, and a Python for the browser."""
