"""A review as its writer meant it, from the text that a scraper saved, with the way back."""

import html
import json
import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from html.entities import html5
from typing import NamedTuple

from .language import is_english

_ENTITY = re.compile(r"&(?:#\d{1,7};|#[xX][\da-fA-F]{1,6};|[a-zA-Z]\w{1,30};|amp\b)")
_TAG = re.compile(
    r"</?(?:(?P<block>br|p|div|li|ul|ol|hr|h\d)|a|b|i|u|em|strong|span|font|img|wbr)"
    r"""(?:\s+[\w-]+=(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+))*\s*/?>""",
    re.IGNORECASE,
)
# As JSON and Python write them. `rice\noodles` is a guest's own.
_ESCAPE = re.compile(r"""(?:\\u[\da-fA-F]{4})+|(?:\\r)?\\n(?![a-z])|(?<![a-z]{2})\\n|\\["']""")
_TRANSLATED = re.compile(
    r"\((?:(?P<english>Translated by Google)|(?:Tradu\w+|Tradotto|Übersetzt|Vertaald) \w+ Google"
    r"|Von Google übersetzt)\)",
    re.IGNORECASE,
)
_ORIGINAL = re.compile(r"\((?:Original|Originale|Origineel|Avis d'origine)\)", re.IGNORECASE)
_LINK_TO_MORE = re.compile(r"(?:(?<=\.\.\.)|(?<=…))\s*(?:More|(?i:(?:read|see|show) more))\s*\Z")


class Plain(NamedTuple):
    text: str
    # Where each character starts and ends in the user's text.
    starts: Sequence[int]
    ends: Sequence[int]

    def to_source(self, start: int, end: int) -> tuple[int, int]:
        return self.starts[start], self.ends[end - 1]

    def from_source(self, start: int, end: int) -> tuple[int, int]:
        """An empty span, if none of it was kept."""
        first = bisect_right(self.ends, start)
        return first, max(first, bisect_left(self.starts, end))

    def part(self, start: int, end: int) -> "Plain":
        """Without the white space at its ends."""
        text = self.text[start:end]
        start += len(text) - len(text.lstrip())
        end = start + len(text.strip())
        return Plain(self.text[start:end], self.starts[start:end], self.ends[start:end])

    def replace(self, pattern: re.Pattern[str], by: Callable[[re.Match[str]], str]) -> "Plain":
        texts: list[str] = []
        starts: list[int] = []
        ends: list[int] = []
        done = 0
        for match in pattern.finditer(self.text):
            if (new := by(match)) != match[0]:
                start, end = self.to_source(*match.span())
                texts += [self.text[done : match.start()], new]
                starts += [*self.starts[done : match.start()], *[start] * len(new)]
                ends += [*self.ends[done : match.start()], *[end] * len(new)]
                done = match.end()
        if not done:
            return self
        text = "".join(texts) + self.text[done:]
        return Plain(text, [*starts, *self.starts[done:]], [*ends, *self.ends[done:]])


def plain_text(source: str) -> Plain:
    plain = Plain(source, range(len(source)), range(1, len(source) + 1))
    if "\\" in plain.text:
        plain = plain.replace(_ESCAPE, _unescaped)
    # A text that was escaped twice has `&amp;#39;`.
    for _ in range(3 if "&" in plain.text else 0):
        plain = plain.replace(_ENTITY, _character)
    if "<" in plain.text:
        plain = plain.replace(_TAG, lambda tag: "\n" if tag["block"] else "")
    if "(" in plain.text and (mark := _TRANSLATED.search(plain.text)):
        plain = _english_part(plain, mark)
    if link := _LINK_TO_MORE.search(plain.text, max(len(plain.text) - 20, 0)):
        plain = plain.part(0, link.start())
    return plain


def _unescaped(escape: re.Match[str]) -> str:
    if escape[0] == r"\'":
        return "'"
    return json.loads(f'"{escape[0]}"').encode("utf-8", "replace").decode()


def _character(entity: re.Match[str]) -> str:
    # Alone, html.unescape would find `&not` in `hot&notable;`.
    is_known = entity[0].startswith("&#") or entity[0][1:] in html5
    return html.unescape(entity[0]).replace("\xa0", " ") if is_known else entity[0]


def _english_part(plain: Plain, mark: re.Match[str]) -> Plain:
    """Google puts the original before its translation, or after it under `(Original)`."""
    end = len(plain.text)
    if after := _ORIGINAL.search(plain.text, mark.end()):
        translation, original = plain.part(mark.end(), after.start()), plain.part(after.end(), end)
    else:
        before = _ORIGINAL.match(plain.text)
        translation = plain.part(mark.end(), end)
        original = plain.part(before.end() if before else 0, mark.start())
    is_wanted = translation.text and mark["english"] and is_english(translation.text)
    return translation if is_wanted or not original.text else original
