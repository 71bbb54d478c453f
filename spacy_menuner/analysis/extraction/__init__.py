"""Finding the dishes of a whole table of reviews."""
