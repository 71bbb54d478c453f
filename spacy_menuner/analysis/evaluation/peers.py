"""spaCy's own entity recognisers, to time beside ours. They are untrained, which costs the same."""

from pathlib import Path

from spacy.cli.init_config import init_config
from spacy.training import Example
from spacy.util import load_model_from_config

from ...corpus.reviews import ReviewSource
from ...runtime.threads import thread_limit
from .speed import WARM_UP, Setting, distinct_texts, seconds_to_pipe

_CNN_BATCHES = (16, 64, 256, 1000)
# A transformer sorts its batch by length, and pads this many tokens at a time.
_PADDED_TOKENS = (256, 512, 1024, 4096)
_CNN_REVIEWS, _TRANSFORMER_REVIEWS = 1000, 32


def save_peer(path: Path, encoder: str | None, reviews: ReviewSource, count: int) -> Setting:
    """As `spacy init config` sets `ner` up: over a transformer, or with no encoder over a CNN.

    Returns the quickest batch size on some of the reviews, with the quickest threads for that.
    """
    goal = "accuracy" if encoder else "efficiency"
    config = init_config(lang="en", pipeline=["ner"], optimize=goal, gpu=bool(encoder), silent=True)
    if encoder:
        config["components"]["transformer"]["model"]["name"] = encoder
    nlp = load_model_from_config(config, auto_fill=True)
    example = Example.from_dict(nlp.make_doc("Good naan"), {"entities": ["O", "U-MENU"]})
    nlp.initialize(lambda: [example])
    nlp.to_disk(path)
    size = min(count, _TRANSFORMER_REVIEWS if encoder else _CNN_REVIEWS)
    texts = list(distinct_texts(reviews, size))
    # So that the first trial is not the one to meet the words.
    list(map(nlp.make_doc, texts))
    list(nlp.pipe(WARM_UP))

    def seconds(setting: Setting) -> float:
        setting.apply(nlp)
        return seconds_to_pipe(nlp, texts)[0]

    if not encoder:
        # Thinc runs it on one thread, however many there are.
        return min(map(Setting, _CNN_BATCHES), key=seconds)
    most = thread_limit()
    settings = (Setting(nlp.batch_size, tokens, most) for tokens in _PADDED_TOKENS)
    trials = {setting: seconds(setting) for setting in settings}
    best = min(trials, key=trials.__getitem__)
    fewer = (best._replace(threads=n) for n in {1, most // 2} if 0 < n < most)
    trials |= {setting: seconds(setting) for setting in fewer}
    return min(trials, key=trials.__getitem__)
