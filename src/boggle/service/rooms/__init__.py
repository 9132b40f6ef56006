"""Playing together: who may do what in a room, and what each of them may know. A host brings the connections."""
