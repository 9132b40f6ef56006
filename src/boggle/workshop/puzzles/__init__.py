"""`make` and `book`: boards that are made to order, and what their sheets say."""
