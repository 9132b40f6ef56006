"""The host that needs no server: the service in a browser's worker. `page/worker` is the other side of it."""
