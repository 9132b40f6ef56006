"""For teachers: the mistakes that students make, boards that catch them, and the search step by step."""
