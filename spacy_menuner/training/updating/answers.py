"""A pipeline's answers on corrected reviews, and how they differ before and after."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from spacy.language import Language
from spacy.tokens import Doc

from ...analysis.evaluation.scores import Comparison, compare_docs, score
from ...analysis.evaluation.verdicts import Judged, judge_gold_targets, judge_names, overlap
from ...corpus.gold import Extent
from ...corpus.loading import menu_ner_names

# A mistake: the number of its text, and where it is.
Place = tuple[int, Extent]


class Answers(NamedTuple):
    names: list[Comparison]
    # Given the gold targets.
    judged: list[list[Judged]]

    @classmethod
    def of(cls, nlp: Language, references: Sequence[Doc]) -> "Answers":
        """What the gold leaves unknown is neither right nor wrong."""
        labels = {label for name in menu_ner_names(nlp) for label in nlp.pipe_labels[name]}
        labels.update(entity.label_ for doc in references for entity in doc.ents)
        docs = nlp.pipe((doc.text for doc in references), disable=judge_names(nlp))
        names = []
        for doc, each in zip(references, compare_docs(docs, references, labels), strict=True):
            unknown = [(token.idx, token.idx + len(token)) for token in doc if not token.ent_iob]
            found = {m: p for m, p in each.found.items() if not _touches(m[:2], unknown)}
            names.append(each._replace(found=found))
        return cls(names, [list(judge_gold_targets(nlp, [doc])) for doc in references])

    def then(self, other: "Answers") -> "Answers":
        return Answers(self.names + other.names, self.judged + other.judged)

    def mistakes(self) -> dict[str, list[Place]]:
        """A changed edge or label is one mistake, and so are all the opinion words of a target."""
        judged = [(n, one) for n, some in enumerate(self.judged) for one in some]
        return {
            "names": [
                (n, extent)
                for n, (_, gold, found) in enumerate(self.names)
                for extent in _joined(mention[:2] for mention in gold.symmetric_difference(found))
            ],
            "polarity": [_place(n, j) for n, j in judged if j.gold.polarity and not j.is_right],
            "opinion words": [
                _place(n, j)
                for n, j in judged
                if j.gold.opinions is not None and j.opinions != set(j.gold.opinions)
            ],
        }

    def scores(self) -> dict[str, float]:
        """From 0 to 100, of what the gold knows."""
        scores = {}
        if any(comparison.gold for comparison in self.names):
            scores["F1 of names"] = 100 * score(self.names, None)["f1"]
        if right := [j.is_right for some in self.judged for j in some if j.gold.polarity]:
            scores["accuracy of polarity"] = 100 * sum(right) / len(right)
        return scores


def holding(before: Answers, after: Answers) -> dict[str, tuple[int, int]]:
    """Of each kind, how many corrections hold, and how many there are."""
    left = after.mistakes()
    return {
        kind: (
            sum(not _touches(extent, [e for m, e in left[kind] if m == n]) for n, extent in places),
            len(places),
        )
        for kind, places in before.mistakes().items()
        if places
    }


def _place(n: int, judged: Judged) -> Place:
    return n, (judged.gold.start, judged.gold.end)


def _touches(extent: Extent, others: Iterable[Extent]) -> bool:
    return any(overlap(extent, other) for other in others)


def _joined(extents: Iterable[Extent]) -> list[Extent]:
    joined: list[Extent] = []
    for start, end in sorted(extents):
        if joined and start < joined[-1][1]:
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((start, end))
    return joined
