"""Scores, error listings and the speed benchmark."""
