"""Temperature scaling: making scores as sure as they deserve, with no change to the entities."""

import math
from collections.abc import Sequence

from spacy.language import Language
from spacy.tokens import Doc

from ..pipeline.finding import docs_before, find_component

# From a quarter to four, in steps of about 9%. Those nearest 1 come first, and win a tie.
_TEMPERATURES = [2 ** (step / 8) for step in sorted(range(-16, 17), key=abs)]
# With fewer mistakes than this to learn from, the fit would only chase certainty.
MIN_MISTAKES = 10


def calibrate(nlp: Language, references: Sequence[Doc]) -> float:
    """Divide menu_ner's scores by the temperature that best tells its right entities from wrong."""
    component = find_component(nlp)
    docs = docs_before(component, nlp, (reference.text for reference in references))
    batches = list(component.score_batches(docs))
    gold = [{(e.start_char, e.end_char, e.label_) for e in doc.ents} for doc in references]

    def judge(temperature: float) -> list[tuple[float, bool]]:
        judged = []
        for batch in batches:
            for n, (start, end, label, score) in component.decode(batch, temperature):
                span = docs[n][start:end]
                mention = span.start_char, span.end_char, component.labels[label]
                judged.append((score, mention in gold[n]))
        return judged

    if sum(not is_right for _, is_right in judge(1.0)) < MIN_MISTAKES:
        return 1.0
    best = min(_TEMPERATURES, key=lambda temperature: _log_loss(judge(temperature)))
    component.cfg["temperature"] = best
    return best


def _log_loss(judged: list[tuple[float, bool]]) -> float:
    return -sum(math.log(max(1e-9, p if is_right else 1 - p)) for p, is_right in judged)
