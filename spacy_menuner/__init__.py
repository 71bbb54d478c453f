"""Find dish names in restaurant reviews with spaCy.

The public interface is the `menu_ner` factory, the `menuner.*` architectures and the
`menuner` command. The modules of this package are private.
"""
