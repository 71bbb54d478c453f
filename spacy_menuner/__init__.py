"""Learn what guests say about each dish in restaurant reviews, with spaCy.

The public interface is the factories `menu_ner`, `menu_linker` and `menu_sentiment`, the
`menuner.*` architectures, the `menuner` command and `spark`. The other modules are private.
"""
