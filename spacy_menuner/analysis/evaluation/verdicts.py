"""What a pipeline says of each gold target, from the raw text."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import minibatch

from ...corpus.gold import Extent, Target, get_targets
from ...corpus.sentences import sentence_spans


class Judged(NamedTuple):
    """By character, as the pipeline's tokens may not be the gold Doc's."""

    text: str
    gold: Target
    polarity: str  # empty where the pipeline gives no answer, which counts as wrong
    score: float
    opinions: frozenset[Extent]

    @property
    def is_right(self) -> bool:
        return self.polarity == self.gold.polarity

    @property
    def is_said_elsewhere(self) -> bool:
        """Whether it has gold opinion words, and none of them in its own sentence."""
        if not self.gold.opinions:
            return False
        target = self.gold.start, self.gold.end
        own = [sentence for sentence in sentence_spans(self.text) if overlap(sentence, target)]
        return not any(overlap(words, sentence) for words in self.gold.opinions for sentence in own)


def judge_names(nlp: Language) -> list[str]:
    """The components that judge any span, as menu_sentiment does."""
    return [name for name, component in nlp.pipeline if hasattr(component, "judge")]


def judge_gold_targets(
    nlp: Language, references: Sequence[Doc], recase: Callable[[str], str] = str
) -> Iterator[Judged]:
    """No other component runs. If there are several judges, the last has the last word."""
    if not (names := judge_names(nlp)):
        return
    component: Any = nlp.get_pipe(names[-1])
    labelled = ((doc.text, gold) for doc in references if (gold := _labelled_targets(doc)))
    for batch in minibatch(labelled, nlp.batch_size):
        docs = [nlp.make_doc(recased(text, recase)) for text, _ in batch]
        targets = [gold for _, gold in batch]
        spans = [
            [doc.char_span(target.start, target.end, alignment_mode="expand") for target in gold]
            for doc, gold in zip(docs, targets, strict=True)
        ]
        for doc, gold, verdicts in zip(docs, targets, component.judge(docs, spans), strict=True):
            text = doc.text
            for target, verdict in zip(gold, verdicts, strict=True):
                words = (doc[start:end] for start, end in verdict.opinions)
                opinions = frozenset((span.start_char, span.end_char) for span in words)
                yield Judged(text, target, verdict.polarity or "", verdict.score or 0.0, opinions)


def judged_dishes(doc: Doc, reference: Doc) -> Iterator[Judged]:
    """The gold targets that the pipeline found exactly, and judged."""
    gold = {(target.start, target.end): target for target in _labelled_targets(reference)}
    for entity in doc.ents:
        target = gold.get((entity.start_char, entity.end_char))
        if target and (polarity := getattr(entity._, "menu_sentiment", None)):
            opinions = frozenset((s.start_char, s.end_char) for s in entity._.menu_opinions)
            yield Judged(doc.text, target, polarity, entity._.menu_sentiment_score, opinions)


def recased(text: str, recase: Callable[[str], str]) -> str:
    # ß would become SS, and move every offset after it.
    return "".join(new if len(new := recase(old)) == 1 else old for old in text)


def overlap(a: Sequence[Any], b: Sequence[Any]) -> bool:
    """Of anything that begins with its start and end."""
    return a[0] < b[1] and b[0] < a[1]


def _labelled_targets(doc: Doc) -> list[Target]:
    return [target for target in get_targets(doc) if target.polarity or target.opinions is not None]
