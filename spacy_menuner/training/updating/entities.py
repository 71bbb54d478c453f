"""Teaching `menu_ner`, by more units in its patch. Its head stays as it is."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

import numpy
from spacy.language import Language
from spacy.tokens import Doc

from ...analysis.evaluation.scores import entity_labels
from ...corpus.sentences import split_sentences
from ...models.gate import open_gate_for
from ...models.patch import patch_of, set_patch
from ...models.shim import shim_of
from ...pipeline.menu_ner import MenuNER
from ...runtime import bio
from ...runtime.patch import unit_length
from .fitting import Taught, empty_patch, fit_values
from .kinds import kind_of_label, kinds_of
from .names import UNKNOWN, Marked, Name, corrected_names
from .reading import Reading, tagger_of
from .swaps import frames_in, swapped

# A word gets a unit if its gold tag is less likely than this.
_SURE = 0.9
_MAX_NAMES = 250
# Of a corrected and a swapped sentence, where a rehearsed one has 1.
_WEIGHT, _SWAP_WEIGHT = 3.0, 0.3
# A rehearsed word with this cosine to a corrected one cannot be told from it.
_SAME = 0.9


class EntityTeacher:
    def __init__(
        self, nlp: Language, component: MenuNER, rehearsal: Sequence[Doc], labels: set[str]
    ) -> None:
        """`rehearsal` has the pipeline's own answers. `labels` are all that will be taught."""
        self._nlp, self.component, self._rehearsal = nlp, component, rehearsal
        self._new_labels = sorted(labels.difference(component.labels))
        for label in self._new_labels:
            component.add_label(label)
        for label in labels:
            nlp.vocab.strings.add(label)
        self._tagger = tagger_of(component)
        self._earlier = patch_of(self._tagger)
        reading = Reading(nlp, component, [doc.text for doc in rehearsal])
        self._rehearsed = Marked(reading, reading.tags)
        self._frames = frames_in(self._rehearsed)
        self._patch = self._earlier or empty_patch(reading)
        self._directions = self._patch.directions(reading.vectors)

    def teach(self, references: Sequence[Doc]) -> None:
        """In place of what this teacher taught before."""
        set_patch(self._tagger, self._earlier)
        reading = Reading(self._nlp, self.component, [doc.text for doc in references])
        allowed = reading.allowed_by(references)
        gold = Marked(
            reading, numpy.where(allowed.sum(axis=1) == 1, allowed.argmax(axis=1), UNKNOWN)
        )
        names = [*corrected_names(gold, self._rehearsed), *self._of_its_kind(references, gold)]
        names = names[:_MAX_NAMES]
        swaps = swapped(names, self._frames, self._nlp, self.component)
        lessons = [
            Taught(reading, allowed, _WEIGHT),
            Taught(swaps.reading, swaps.allowed, _SWAP_WEIGHT),
        ]
        for lesson in lessons:
            named = numpy.unique(lesson.reading.owners[~lesson.allowed[:, bio.OUTSIDE]])
            open_gate_for(self.component.model, [lesson.reading.sentences[n] for n in named])
        # A unit for each corrected word in its sentence, and one for a name's word in any.
        own, moved = (self._patch.directions(lesson.reading.vectors) for lesson in lessons)
        unsure, unsure_moved = ((r.probabilities * ok).sum(axis=1) < _SURE for r, ok, _ in lessons)
        means = [moved[rows].mean(axis=0) for rows in swaps.rows if unsure_moved[rows].any()]
        if not len(keys := unit_length(numpy.vstack([own[unsure], *means]))):
            return
        is_kept = (self._directions @ keys.T).max(axis=1) < _SAME
        is_kept[[row for name in names for row in chain(*self._rehearsed.disputes(name))]] = False
        values = fit_values(
            self._patch._replace(keys=keys),
            shim_of(self._tagger.get_ref("decoder")).module,
            lessons,
            self._directions[is_kept],
            self._rehearsed.reading.probabilities[is_kept],
        )
        set_patch(self._tagger, self._patch.extended(keys, values))

    def _of_its_kind(self, references: Sequence[Doc], gold: Marked) -> list[Name]:
        """A few drinks do not show the encoder what a drink is. The rehearsal has many more."""
        labels = entity_labels(references).intersection(self._new_labels)
        kinds = {kind: label for label in labels if (kind := kind_of_label(references, label))}
        names: Counter[Name] = Counter()
        for entity, kind in chain.from_iterable(map(kinds_of, self._rehearsal) if kinds else ()):
            if kind in kinds:
                label = self.component.labels.index(kinds[kind])
                doc = self._nlp.make_doc(entity.text.lower())
                words = tuple(word.text for word in chain(*split_sentences(doc)))
                tags = bio.begin(label), *[bio.inside(label)] * (len(words) - 1)
                names[Name(doc.text, words, tags)] += 1
        # What the user has marked stands.
        return [name for name, _ in names.most_common() if not any(gold.places_of(name))]
