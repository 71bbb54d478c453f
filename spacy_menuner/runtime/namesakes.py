"""A dish that is named twice, as in "I got the pho. We waited an hour. The pho was bland."."""

from collections import defaultdict
from collections.abc import Sequence

from spacy.tokens import Span

from .questions import POLARITIES, Passage, Verdict

# How much the other mention's probabilities count, beside a mention's own.
_WEIGHT = 0.6
# So many mentions on either side are compared, so that a long text stays linear.
_COMPARED = 8


def with_namesakes(
    passage: Passage, spans: Sequence[Span], verdicts: Sequence[Verdict]
) -> list[Verdict]:
    """A mention with no opinion in its sentence leans to the nearest namesake that has one."""
    names = [[word.removesuffix("s") for word in span.text.casefold().split()] for span in spans]
    by_last_word = defaultdict(list)
    for _, i in sorted((span.start, i) for i, span in enumerate(spans) if verdicts[i].polarity):
        by_last_word[names[i][-1]].append(i)

    def has_opinion(i: int) -> bool:
        return any(passage.in_one_sentence(spans[i].start, at) for at, _ in verdicts[i].opinions)

    result = list(verdicts)
    for group in (group for group in by_last_word.values() if len(group) > 1):
        for place, i in enumerate(group):
            before = group[max(0, place - _COMPARED) : place]
            after = group[place + 1 : place + 1 + _COMPARED]
            same = [j for j in before if _ends_with(names[j], names[i])]
            same += [j for j in after if _ends_with(names[i], names[j])]
            if not has_opinion(i) and (others := list(filter(has_opinion, same))):
                _, nearest = min((abs(spans[j].start - spans[i].start), j) for j in others)
                result[i] = _leaning(verdicts[i], verdicts[nearest])
    return result


def _ends_with(earlier: list[str], later: list[str]) -> bool:
    """A name is shortened after it is given: `chicken biryani`, and then `biryani`."""
    return earlier[-len(later) :] == later


def _leaning(own: Verdict, other: Verdict) -> Verdict:
    pairs = zip(own.probabilities, other.probabilities, strict=True)
    row = tuple((1 - _WEIGHT) * ours + _WEIGHT * theirs for ours, theirs in pairs)
    polarity = POLARITIES[row.index(max(row))]
    keeps_words = polarity != other.polarity or (polarity == own.polarity and own.opinions)
    return Verdict(polarity, max(row), own.opinions if keeps_words else other.opinions, row)
