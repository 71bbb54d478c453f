"""An HTML page of the texts on which two pipelines disagree, side by side."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from jinja2 import Environment, PackageLoader

from .difference import f1_difference
from .scores import Comparison, Mention


class Stretch(NamedTuple):
    text: str
    label: str = ""
    is_right: bool = True


def render_disagreement_page(
    first: Sequence[Comparison], second: Sequence[Comparison], names: tuple[str, str]
) -> str:
    headings = f"Better with {names[1]}", f"Better with {names[0]}", "As many mistakes with each"
    groups: list[list[list[list[Stretch]]]] = [[], [], []]
    for (text, gold, one), (_, _, other) in zip(first, second, strict=True):
        if one.keys() != other.keys():
            mended = len(gold ^ one.keys()) - len(gold ^ other.keys())
            row = [list(_stretches(text, mentions, gold)) for mentions in (gold, one, other)]
            groups[0 if mended > 0 else 1 if mended < 0 else 2].append(row)
    templates = Environment(loader=PackageLoader(__package__, "."), autoescape=True)
    return templates.get_template("disagreement_page.jinja").render(
        names=names,
        texts=len(first),
        difference=str(f1_difference(first, second)),
        groups=list(zip(headings, groups, strict=True)),
    )


def _stretches(text: str, mentions: Iterable[Mention], gold: set[Mention]) -> Iterator[Stretch]:
    done = 0
    for mention in sorted(mentions):
        yield Stretch(text[done : mention.start])
        yield Stretch(text[mention.start : mention.end], mention.label, mention in gold)
        done = mention.end
    yield Stretch(text[done:])
