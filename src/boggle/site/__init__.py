"""Builds the app: a static site with the page, the `offline` host, and a Python for the browser."""
