"""The attributes under `span._`. Their values are plain data in `doc.user_data`."""

from typing import Any

from spacy.tokens import Span


def register_extensions() -> None:
    if not Span.has_extension("menu_score"):
        Span.set_extension("menu_score", getter=_get_score, setter=_set_score)


def _get_score(span: Span) -> float | None:
    """A score is for one label, so a span that was relabelled has none."""
    stored = span.doc.user_data
    is_same = span.label_ in ("", stored.get(_key("menu_label", span), span.label_))
    return stored.get(_key("menu_score", span)) if is_same else None


def _set_score(span: Span, score: float | None) -> None:
    span.doc.user_data[_key("menu_score", span)] = score
    if span.label_:
        span.doc.user_data[_key("menu_label", span)] = span.label_


def _key(name: str, span: Span) -> Any:
    """spaCy's own form, which it moves along when Docs are joined or cut."""
    return "._.", name, span.start_char, span.end_char
