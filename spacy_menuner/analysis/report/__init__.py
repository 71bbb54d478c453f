"""What guests say about each dish, as a page, tables and summaries."""
