"""Measuring pipelines: scores, errors and speed."""
