"""Labelling raw reviews by the names that are known already."""
