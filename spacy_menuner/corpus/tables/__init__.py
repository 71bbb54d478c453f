"""Spreadsheets and other tables of reviews, in and out. No spaCy here."""
