"""An HTML page of a pipeline's mistakes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from jinja2 import Environment, PackageLoader

from .scores import Comparison, Mention

_KINDS = ("Wrong boundary", "Wrong label", "Missed", "Not in the gold labels")
_CONTEXT_CHARACTERS = 80


class Excerpt(NamedTuple):
    before: str
    name: str
    after: str
    label: str
    score: float | None


class Mistake(NamedTuple):
    kind: str
    gold: list[Excerpt]
    found: list[Excerpt]


def render_error_page(comparisons: Sequence[Comparison], *, title: str, summary: str) -> str:
    mistakes = [mistake for comparison in comparisons for mistake in find_mistakes(comparison)]
    groups = {kind: [m for m in mistakes if m.kind == kind] for kind in _KINDS}
    templates = Environment(loader=PackageLoader(__package__, "."), autoescape=True)
    page = templates.get_template("error_page.jinja")
    return page.render(title=title, summary=summary, groups=groups)


def find_mistakes(comparison: Comparison) -> Iterator[Mistake]:
    """One for each gold entity that was not found, and for each prediction that touches none."""
    text, gold, found = comparison
    boundary, label, missed, extra = _KINDS
    for mention in sorted(gold - found.keys()):
        rivals = [other for other in sorted(found) if _overlap(mention, other)]
        is_same_span = bool(rivals) and rivals[0][:2] == mention[:2]
        kind = label if is_same_span else boundary if rivals else missed
        excerpts = [_excerpt(text, rival, found[rival]) for rival in rivals]
        yield Mistake(kind, [_excerpt(text, mention, None)], excerpts)
    for mention in sorted(found):
        if not any(_overlap(mention, other) for other in gold):
            yield Mistake(extra, [], [_excerpt(text, mention, found[mention])])


def _overlap(a: Mention, b: Mention) -> bool:
    return a.start < b.end and b.start < a.end


def _excerpt(text: str, mention: Mention, score: float | None) -> Excerpt:
    start, end, label = mention
    before = text[max(0, start - _CONTEXT_CHARACTERS) : start]
    return Excerpt(before, text[start:end], text[end : end + _CONTEXT_CHARACTERS], label, score)
