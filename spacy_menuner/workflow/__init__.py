"""The steps of the project that surround training: assets, the tagger and the wheel."""
