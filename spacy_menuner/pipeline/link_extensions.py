"""The attributes that menu_linker reads and sets."""

from spacy.tokens import Doc, Span


def register_link_extensions() -> None:
    for name in ("menu_name", "menu_kind", "menu_parent", "menu_item"):
        if not Span.has_extension(name):
            Span.set_extension(name, default=None)
    if not Doc.has_extension("menu_restaurant"):
        Doc.set_extension("menu_restaurant", default=None)
