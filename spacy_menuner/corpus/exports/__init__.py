"""Finding the annotation files in a folder, or in the zip that WebAnno or INCEpTION exports."""
