"""The attributes under `span._`. Their values are plain data in `doc.user_data`."""

from collections.abc import Iterable
from typing import Any

from spacy.tokens import Span


def register_extensions() -> None:
    attributes: dict[str, dict[str, Any]] = {
        "menu_score": {"getter": _get_score, "setter": set_score},
        "menu_sentiment": {"default": None},
        "menu_sentiment_score": {"default": None},
        "menu_opinions": {"getter": _get_opinions, "setter": _set_opinions},
    }
    for name, access in attributes.items():
        if not Span.has_extension(name):
            Span.set_extension(name, **access)


def set_sentiment(
    span: Span, polarity: str | None, score: float | None, opinions: Iterable[Span]
) -> None:
    """As through `span._`, which is slow."""
    span.doc.user_data[_key("menu_sentiment", span)] = polarity
    span.doc.user_data[_key("menu_sentiment_score", span)] = score
    _set_opinions(span, opinions)


def _get_score(span: Span) -> float | None:
    """A score is for one label, so a span that was relabelled has none."""
    stored = span.doc.user_data
    is_same = span.label_ in ("", stored.get(_key("menu_label", span), span.label_))
    return stored.get(_key("menu_score", span)) if is_same else None


def set_score(span: Span, score: float | None) -> None:
    span.doc.user_data[_key("menu_score", span)] = score
    if span.label_:
        span.doc.user_data[_key("menu_label", span)] = span.label_


def _get_opinions(span: Span) -> list[Span]:
    """Those that a cut has left in another Doc are left out."""
    doc, shift = span.doc, span.start_char
    length = doc[-1].idx + len(doc[-1]) if len(doc) else 0
    found = (
        doc.char_span(shift + start, shift + end, alignment_mode="expand")
        for start, end in doc.user_data.get(_key("menu_opinions", span), ())
        if shift + start >= 0 and shift + end <= length
    )
    return [words for words in found if words]


def _set_opinions(span: Span, opinions: Iterable[Span]) -> None:
    # Counted from the span, so that they move with it.
    shift = span.start_char
    extents = tuple((words.start_char - shift, words.end_char - shift) for words in opinions)
    span.doc.user_data[_key("menu_opinions", span)] = extents


def _key(name: str, span: Span) -> Any:
    """spaCy's own form, which it moves along when Docs are joined or cut."""
    return "._.", name, span.start_char, span.end_char
