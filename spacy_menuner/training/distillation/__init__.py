"""Letting a pipeline label raw reviews, for a smaller one to learn from."""
