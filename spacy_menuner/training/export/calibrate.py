"""Temperature scaling: making scores as sure as they deserve, with no change to the answers."""

import math
from collections.abc import Callable, Sequence
from itertools import chain
from typing import cast

from spacy.language import Language
from spacy.tokens import Doc, Span

from ...corpus.gold import get_targets
from ...pipeline.component import Component
from ...pipeline.finding import docs_before, find_components
from ...pipeline.menu_ner import MenuNER
from ...pipeline.menu_sentiment import MenuSentiment
from ...runtime.questions import softened

# From a quarter to four, in steps of about 9%. Those nearest 1 come first, and win a tie.
_TEMPERATURES = [2 ** (step / 8) for step in sorted(range(-16, 17), key=abs)]
# With fewer mistakes than this to learn from, the fit would only chase certainty.
MIN_MISTAKES = 10

# From a temperature to each answer's score, and whether the answer is right.
Trial = Callable[[float], list[tuple[float, bool]]]


def calibrate(nlp: Language, references: Sequence[Doc], opinions: Sequence[Doc] = ()) -> str:
    """Give each component the temperature that best tells its right answers from wrong."""
    labels = {entity.label_ for doc in references for entity in doc.ents}
    results = []
    for component in find_components(nlp):
        is_covered = not labels.isdisjoint(component.labels)
        trials = [name_trial(component, nlp, references)] if is_covered else []
        results.append(set_temperature(component, best_temperature(trials)))
    for _, judge in nlp.pipeline:
        if isinstance(judge, MenuSentiment):
            trial = polarity_trial(judge, nlp, opinions or references)
            results.append(set_temperature(judge, best_temperature([trial])))
    return "; ".join(results)


def best_temperature(trials: Sequence[Trial]) -> float | None:
    def judge(temperature: float) -> list[tuple[float, bool]]:
        return [answer for trial in trials for answer in trial(temperature)]

    if sum(not is_right for _, is_right in judge(1.0)) < MIN_MISTAKES:
        return None
    return min(_TEMPERATURES, key=lambda temperature: _log_loss(judge(temperature)))


def set_temperature(component: Component, best: float | None) -> str:
    component.cfg["temperature"] = best or component.cfg["temperature"]
    note = "" if best else ", unchanged, as the corpus shows too few of its mistakes"
    return f"{component.name} has temperature {component.cfg['temperature']:.2f}{note}"


def polarity_trial(component: MenuSentiment, nlp: Language, references: Sequence[Doc]) -> Trial:
    docs = [nlp.make_doc(reference.text) for reference in references]
    gold = [[t for t in get_targets(reference) if t.polarity] for reference in references]
    spans = [
        [cast(Span, doc.char_span(t.start, t.end, alignment_mode="expand")) for t in targets]
        for doc, targets in zip(docs, gold, strict=True)
    ]
    pairs = zip(chain(*component.judge(docs, spans)), chain(*gold), strict=True)
    judged = [(verdict, verdict.polarity == t.polarity) for verdict, t in pairs if verdict.polarity]
    current = component.cfg["temperature"]
    return lambda temperature: [
        (softened(v, temperature / current).score or 0, is_right) for v, is_right in judged
    ]


def name_trial(component: MenuNER, nlp: Language, references: Sequence[Doc]) -> Trial:
    docs = docs_before(component, nlp, (reference.text for reference in references))
    scores = component.tag_scores(docs)
    gold = [{(e.start_char, e.end_char, e.label_) for e in doc.ents} for doc in references]

    def judge(temperature: float) -> list[tuple[float, bool]]:
        judged = []
        for doc, right, found in zip(docs, gold, scores.entities(temperature), strict=True):
            for start, end, label, score in found:
                span = doc[start:end]
                mention = span.start_char, span.end_char, component.labels[label]
                judged.append((score, mention in right))
        return judged

    return judge


def _log_loss(judged: list[tuple[float, bool]]) -> float:
    return -sum(math.log(max(1e-9, p if is_right else 1 - p)) for p, is_right in judged)
