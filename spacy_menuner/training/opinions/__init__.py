"""Gathering corpora of opinions from several sets that share sentences."""
