"""The connections to rooms: their sockets, their limits, and the order in which changes are saved and told."""
