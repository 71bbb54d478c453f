"""Files in and out: annotations, tables of reviews, saved pipelines, safe writing. No torch."""
