"""Splitting one set of annotations into train, dev and test."""
