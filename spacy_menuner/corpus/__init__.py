"""Annotation and review files in, Docs and texts out. No torch here."""
