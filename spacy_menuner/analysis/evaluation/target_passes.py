"""The usual way to judge targets, to time beside ours: an encoder's pass for each of them."""

import time

from spacy.util import minibatch

from ...corpus.loading import load_pipeline
from ...corpus.reviews import ReviewSource
from ...corpus.sentences import sentence_spans
from ...pipeline.dishes import dish_entities
from ...runtime.questions import POLARITIES
from .speed import Timing, distinct_texts

# Of more pairs than this, an even sample is timed.
_TIMED_PAIRS = 256
_BATCH_PAIRS = 16


def time_target_passes(
    model: str, reviews: ReviewSource, count: int, encoder: str
) -> Timing | None:
    """Over the dishes that `model` finds, which is not timed. None if it finds none."""
    texts = list(distinct_texts(reviews, count))
    pairs = [
        (next((doc.text[a:b] for a, b in sentences if dish.start_char < b), ""), dish.text)
        for doc in load_pipeline(model).pipe(texts)
        for sentences in [sentence_spans(doc.text)]
        for dish in dish_entities(doc)
    ]
    if not pairs:
        return None
    # By length, so that batches have little padding and the sample has all lengths.
    pairs.sort(key=lambda pair: len(pair[0]) + len(pair[1]))
    size = min(len(pairs), _TIMED_PAIRS)
    sample = [pairs[int((i + 0.5) * len(pairs) / size)] for i in range(size)]
    seconds = _seconds_to_classify(sample, encoder) * len(pairs) / size
    return Timing(len(texts), sum(len(text.split()) for text in texts) / seconds)


def _seconds_to_classify(pairs: list[tuple[str, str]], encoder: str) -> float:
    import torch
    from transformers import AutoModelForSequenceClassification

    from ...layers.pretrained import load_config, load_tokenizer, max_pieces

    config = load_config(encoder)
    config.num_labels = len(POLARITIES)
    # Untrained, which costs the same.
    classifier = AutoModelForSequenceClassification.from_config(config).eval()
    tokenizer = load_tokenizer(encoder)
    settings = {"padding": True, "truncation": True, "max_length": max_pieces(config)}

    @torch.inference_mode()
    def classify(batch: list[tuple[str, str]]) -> None:
        sentences, targets = map(list, zip(*batch, strict=True))
        classifier(**tokenizer(sentences, targets, return_tensors="pt", **settings))

    classify(pairs[:1])
    start = time.perf_counter()
    for batch in minibatch(pairs, _BATCH_PAIRS):
        classify(batch)
    return time.perf_counter() - start
