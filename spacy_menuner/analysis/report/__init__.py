"""A ranking of the dishes that reviews talk about."""
