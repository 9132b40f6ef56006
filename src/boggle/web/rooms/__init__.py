"""Rooms: several people, each on their own device, play one board at once."""
