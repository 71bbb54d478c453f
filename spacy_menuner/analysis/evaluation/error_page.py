"""An HTML page of a pipeline's mistakes."""

from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from jinja2 import Environment, PackageLoader

from ...corpus.gold import Extent
from .run import Evaluation, describe_all
from .scores import Comparison, Mention
from .verdicts import Judged, overlap

_NAME_KINDS = ("Wrong boundary", "Wrong label", "Missed", "Not in the gold labels")
_SENTIMENT_KINDS = ("Wrong polarity", "Other opinion words")
_CONTEXT_CHARACTERS = 80


class Stretch(NamedTuple):
    text: str
    is_name: bool = False
    is_opinion: bool = False


class Excerpt(NamedTuple):
    stretches: list[Stretch]
    label: str
    score: float | None


class Mistake(NamedTuple):
    kind: str
    gold: list[Excerpt]
    found: list[Excerpt]


def render_error_page(evaluations: Mapping[str, Evaluation], seen: Collection[str] | None) -> str:
    """`evaluations` are by the names of their corpora."""
    corpora = []
    for name, evaluation in evaluations.items():
        mistakes = [m for each in evaluation.comparisons or () for m in find_mistakes(each)]
        mistakes += filter(None, map(sentiment_mistake, evaluation.given))
        groups = {k: [m for m in mistakes if m.kind == k] for k in _NAME_KINDS + _SENTIMENT_KINDS}
        corpora.append((name, describe_all(evaluation.scores(seen)), groups))
    templates = Environment(loader=PackageLoader(__package__, "."), autoescape=True)
    has_sentiment = any(evaluation.given for evaluation in evaluations.values())
    page = templates.get_template("error_page.jinja")
    return page.render(corpora=corpora, has_sentiment=has_sentiment)


def find_mistakes(comparison: Comparison) -> Iterator[Mistake]:
    """One for each gold entity that was not found, and for each prediction that touches none."""
    text, gold, found = comparison
    boundary, label, missed, extra = _NAME_KINDS

    def excerpt(mention: Mention, score: float | None) -> Excerpt:
        return Excerpt(_stretches(text, (mention.start, mention.end)), mention.label, score)

    for mention in sorted(gold - found.keys()):
        rivals = [other for other in sorted(found) if overlap(mention, other)]
        is_same_span = bool(rivals) and rivals[0][:2] == mention[:2]
        kind = label if is_same_span else boundary if rivals else missed
        yield Mistake(kind, [excerpt(mention, None)], [excerpt(r, found[r]) for r in rivals])
    for mention in sorted(found):
        if not any(overlap(mention, other) for other in gold):
            yield Mistake(extra, [], [excerpt(mention, found[mention])])


def sentiment_mistake(judged: Judged) -> Mistake | None:
    text, gold, polarity, score, opinions = judged
    is_wrong = gold.polarity and not judged.is_right
    if not is_wrong and (gold.opinions is None or opinions == set(gold.opinions)):
        return None
    name = gold.start, gold.end
    return Mistake(
        _SENTIMENT_KINDS[0 if is_wrong else 1],
        [Excerpt(_stretches(text, name, gold.opinions or ()), gold.polarity or "", None)],
        [Excerpt(_stretches(text, name, opinions), polarity, score)],
    )


def _stretches(text: str, name: Extent, opinions: Collection[Extent] = ()) -> list[Stretch]:
    """All that is marked, with its context, and an ellipsis wherever the text goes on."""
    edges = {edge for extent in (name, *opinions) for edge in extent}
    start = max(0, min(edges) - _CONTEXT_CHARACTERS)
    end = max(edges) + _CONTEXT_CHARACTERS
    stretches = [
        Stretch(text[a:b], overlap((a, b), name), any(overlap((a, b), o) for o in opinions))
        for a, b in pairwise(sorted({start, *edges, end}))
    ]
    return [Stretch("…" if start else ""), *stretches, Stretch("…" if text[end:] else "")]
