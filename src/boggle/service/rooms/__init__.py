"""Playing together: who may do what in a room, and what each of them may know. The server has the connections."""
