"""The score by which `spacy train` chooses a `menu_sentiment`."""

from collections.abc import Iterable
from typing import Any

from spacy.training import Example

from ..corpus.gold import get_targets


def score_sentiment(examples: Iterable[Example], **_: Any) -> dict[str, float | None]:
    """The share of the judged entities with a gold polarity that were judged right."""
    results = []
    for example in examples:
        gold = {(t.start, t.end): t.polarity for t in get_targets(example.reference)}
        for entity in example.predicted.ents:
            right = gold.get((entity.start_char, entity.end_char))
            if right and (answer := entity._.menu_sentiment):
                results.append(answer == right)
    return {"sentiment_acc": sum(results) / len(results) if results else None}
