"""The project's other steps: assets, early checks, the tagger, vectors and `spacy train`."""
