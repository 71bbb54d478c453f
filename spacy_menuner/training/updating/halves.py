"""Scoring and calibrating on corrected texts, each half while only the other has been taught."""

from collections.abc import Sequence

from spacy.language import Language
from spacy.tokens import Doc

from ..export.calibrate import Trial, best_temperature, name_trial, polarity_trial, set_temperature
from .answers import Answers
from .entities import EntityTeacher
from .opinions import OpinionTeacher

Teacher = EntityTeacher | OpinionTeacher
# With fewer, a half says nothing.
_MIN_TEXTS = 10


def try_halves(
    nlp: Language, teachers: Sequence[Teacher], references: Sequence[Doc]
) -> tuple[Answers | None, list[str]]:
    """The answers to the texts that were held back, and a note of the new temperatures."""
    if len(references) < _MIN_TEXTS:
        return None, []
    # Not every other one, as a review may be several texts.
    halves = references[: len(references) // 2], references[len(references) // 2 :]
    before = {teacher: [_trial(teacher, nlp, references)] for teacher in teachers}
    after: dict[Teacher, list[Trial]] = {teacher: [] for teacher in teachers}
    answers = Answers([], [])
    for held_back, taught in (halves, halves[::-1]):
        for teacher in teachers:
            teacher.teach(taught)
            after[teacher].append(_trial(teacher, nlp, held_back))
        answers = answers.then(Answers.of(nlp, held_back))
    notes = []
    for teacher in teachers:
        # Texts that were chosen for their mistakes would make any pipeline look too sure. They
        # show only how much surer it has become.
        old, new = best_temperature(before[teacher]), best_temperature(after[teacher])
        best = teacher.component.cfg["temperature"] * new / old if old and new else None
        notes.append(set_temperature(teacher.component, best))
    return answers, [f"Calibrated on those halves: {'; '.join(notes)}"]


def _trial(teacher: Teacher, nlp: Language, references: Sequence[Doc]) -> Trial:
    if isinstance(teacher, EntityTeacher):
        return name_trial(teacher.component, nlp, references)
    return polarity_trial(teacher.component, nlp, references)
