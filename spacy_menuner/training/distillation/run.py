"""One labelling run, from files of reviews to a corpus."""

import base64
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import chain, groupby, islice
from pathlib import Path
from random import Random

from spacy.tokens import DocBin
from spacy.util import minibatch
from spacy.vocab import Vocab
from tqdm import tqdm

from ...corpus.checkpoints import (
    checkpoint_for,
    count_finished_lines,
    files_in,
    fingerprint,
    remove_checkpoints,
)
from ...corpus.docbin import check_corpus_name, read_docs
from ...corpus.loading import load_pipeline
from ...corpus.name_words import NameWords
from ...corpus.overlap import Overlap
from ...corpus.reviews import ReviewSource
from ...corpus.sentences import sentence_texts
from ...corpus.writing import replacing
from ...errors import InputError
from ...pipeline.menu_sentiment import MenuSentiment
from ..mining.names import read_names
from ..pretraining.store import ReviewStore
from .people import with_other_people
from .targets import usual_targets
from .teachers import ensemble, pipeline_teacher, with_opinions

_CHUNK_SENTENCES = 1024
# They hold few entities, but those are the ones that the corpus lacks.
_SHARE_OUT_OF_FOCUS = 0.3
_SHARE_ABOUT_PEOPLE = 0.15


def label_reviews(
    reviews: ReviewSource,
    output: Path,
    *,
    models: Sequence[str],
    words: int,
    exclude: Iterable[Path],
    focus: Path | None,
    opinions: Path | None,
    people: Path | None,
    gpu_id: int,
) -> int:
    """Returns the number of texts. The checkpoint has a line for each chunk of them."""
    check_corpus_name(output)
    excluded = [doc.text for path in exclude for doc in read_docs(path, Vocab())]
    names = NameWords(read_docs(focus, Vocab())) if focus else None
    persons = read_names(people) if people else []
    pipelines = [load_pipeline(model, gpu_id) for model in models]
    teach = ensemble(list(map(pipeline_teacher, pipelines)))
    judges = [
        pipe for nlp in pipelines for _, pipe in nlp.pipeline if isinstance(pipe, MenuSentiment)
    ]
    targets = (
        usual_targets(read_docs(opinions, pipelines[0].vocab)) if opinions and judges else None
    )
    if targets is not None:
        teach = with_opinions(teach, judges[0], targets)
    lexicons = names and sorted(names.words), None if targets is None else sorted(targets)
    settings = [words, excluded, persons, *lexicons, *reviews.settings]
    inputs = [*reviews.files(), *(file for nlp in pipelines for file in files_in(str(nlp.path)))]
    checkpoint = checkpoint_for(output, fingerprint(settings, inputs))
    with closing(ReviewStore(reviews.texts())) as store:
        unseen, share = Overlap(excluded), round(_SHARE_ABOUT_PEOPLE * words)
        copies = list(with_other_people(store.shuffled(), persons, share, unseen))
        rest = words - sum(len(text.split()) for text in copies)
        runs = [*_choose(store.shuffled(), rest, unseen, names), *([text] for text in copies)]
    # An opinion may be in the next sentence.
    texts = list(chain(*runs)) if targets is None else ["\n".join(run) for run in runs]
    if not texts:
        raise InputError(f"{reviews.path}: every sentence is part of the excluded corpora")
    chunks: Sequence[list[str]] = list(minibatch(texts, _CHUNK_SENTENCES))
    if done := count_finished_lines(checkpoint):
        print(f"Resuming after chunk {done}")
    with checkpoint.open("ab") as file:
        for chunk in tqdm(islice(chunks, done, None), initial=done, total=len(chunks)):
            docs = DocBin(docs=teach(chunk), store_user_data=True)
            file.write(base64.b64encode(docs.to_bytes()) + b"\n")
            file.flush()
    corpus = DocBin(store_user_data=True)
    with checkpoint.open("rb") as lines:
        for line in lines:
            corpus.merge(DocBin(store_user_data=True).from_bytes(base64.b64decode(line)))
    with replacing(output) as draft:
        corpus.to_disk(draft)
    remove_checkpoints(output)
    return len(corpus)


def _choose(
    reviews: Iterable[str], words: int, excluded: Overlap, focus: NameWords | None
) -> Iterator[list[str]]:
    """Runs of sentences that follow one another."""
    rng = Random(0)

    def is_chosen(text: str) -> bool:
        nonlocal words
        is_wanted = not focus or focus.find(text) or rng.random() < _SHARE_OUT_OF_FOCUS
        if words <= 0 or not is_wanted or text in excluded:
            return False
        words -= len(text.split())
        return True

    for review in reviews:
        yield from (list(run) for kept, run in groupby(sentence_texts(review), is_chosen) if kept)
        if words <= 0:
            return
