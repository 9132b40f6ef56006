"""What a player can do. Requests and replies are plain dataclasses, so that any host can carry them.

An *owner* is the string by which a host tells one player's things from another's.
"""
