"""The attributes that menu_linker reads and sets."""

from typing import Any

from spacy.tokens import Doc, Span

_NAMES = ("menu_name", "menu_kind", "menu_parent", "menu_item")


def register_link_extensions() -> None:
    for name in _NAMES:
        if not Span.has_extension(name):
            Span.set_extension(name, default=None)
    if not Doc.has_extension("menu_restaurant"):
        Doc.set_extension("menu_restaurant", default=None)


def set_link(span: Span, *values: str | None) -> None:
    """Under spaCy's own keys, as `span._` is slow."""
    stored: dict[Any, Any] = span.doc.user_data
    start, end = span.start_char, span.end_char
    for name, value in zip(_NAMES, values, strict=True):
        stored["._.", name, start, end] = value
