"""Varied copies of a corpus, so that a model learns more than its names by heart."""
