"""WebAnno TSV 3, the format that WebAnno and INCEpTION export and import."""
