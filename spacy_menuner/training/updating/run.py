"""Teaching a pipeline its corrections, and measuring what that did."""

from collections.abc import Iterable, Sequence

from spacy.language import Language
from spacy.tokens import Doc
from tqdm import tqdm

from ...analysis.evaluation.scores import entity_labels
from ...corpus.gold import get_targets
from ...errors import InputError
from ...pipeline.finding import find_components
from ...pipeline.menu_ner import MenuNER
from ...pipeline.menu_sentiment import MenuSentiment
from ...runtime.recent import keeping
from ..packaging.origin import Origin
from .answers import Answers
from .corrections import MAX_WORDS, check_labels
from .entities import EntityTeacher
from .halves import Teacher, try_halves
from .opinions import OpinionTeacher
from .outcome import Outcome
from .rehearsal import rehearsal_texts


def update(nlp: Language, references: Sequence[Doc], reviews: Iterable[str] = ()) -> Outcome:
    """In place. `reviews` are the user's raw ones, to rehearse on."""
    component, *others = find_components(nlp)
    if others:
        raise InputError(f"`update` takes a pipeline with one menu_ner, not {nlp.pipe_names}")
    rehearsal, checked = rehearsal_texts(reviews, references)
    known, was_gated = component.labels, _is_gated(component)
    # Room for the corrections, the rehearsal and the sentences that are made of both.
    with (
        keeping(words=3 * MAX_WORDS),
        tqdm(total=3, unit=" stages", leave=False, disable=None) as progress,
    ):
        check_labels(references, list(nlp.pipe(doc.text for doc in references)), known)
        before, checked_before = Answers.of(nlp, references), list(nlp.pipe(checked))
        teachers = _teachers(nlp, component, references, list(nlp.pipe(rehearsal)))
        progress.update()
        untaught, notes = try_halves(nlp, teachers, references)
        progress.update()
        for teacher in teachers:
            teacher.teach(references)
        checked_after = list(nlp.pipe(checked))
        after = Answers.of(nlp, references)
    if new := component.labels[len(known) :]:
        notes.append(f"New labels: {', '.join(new)}")
    if was_gated and not _is_gated(component):
        notes.append("The gate would hide what was taught, so it now skips nothing; that is slower")
    if _has_opinions(references) and len(teachers) == 1:
        notes.append("Polarity and opinion words were not taught, as it has no menu_sentiment")
    nlp.meta.update(Origin.of(nlp.meta).corrected()._asdict(), performance={})
    return Outcome(before, after, untaught, (checked_before, checked_after), notes)


def _teachers(
    nlp: Language, component: MenuNER, references: Sequence[Doc], rehearsal: Sequence[Doc]
) -> list[Teacher]:
    judges = [judge for _, judge in nlp.pipeline if isinstance(judge, MenuSentiment)]
    return [
        EntityTeacher(nlp, component, rehearsal, entity_labels(references)),
        *(OpinionTeacher(nlp, judge, rehearsal) for judge in judges if _has_opinions(references)),
    ]


def _has_opinions(references: Sequence[Doc]) -> bool:
    targets = (target for doc in references for target in get_targets(doc))
    return any(target.polarity or target.opinions is not None for target in targets)


def _is_gated(component: MenuNER) -> bool:
    model = component.model
    return bool(model.has_ref("gate")) and not model.get_ref("gate").attrs["is_open"]
