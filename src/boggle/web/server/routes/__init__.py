"""The HTTP routes. Each hands a request to the service, and its reply back. Their docstrings are published."""
