"""Timing pipelines beside spaCy's own, in one run."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from ...corpus.reviews import ReviewSource
from ...extras import is_installed, what_to_install
from .footprint import cold_seconds, describe_environment
from .peers import save_peer
from .sameness import describe_sameness
from .speed import Setting, Timing, in_new_process, time_encoder, time_pipeline
from .speed_table import CNN, TRANSFORMER, Row, median_row
from .target_passes import time_target_passes

_SCALE = 10


def run_benchmark(
    models: Sequence[str],
    reviews: ReviewSource,
    count: int,
    encoder: str,
    *,
    spacy_peers: bool,
    rounds: int,
) -> tuple[list[Row], list[str]]:
    """The rows, with the peers' first, and the notes to go under them."""
    # These go first, so that a wrong name fails early.
    notes = [in_new_process(describe_sameness, model, reviews, count) for model in models]
    has_transformers = is_installed("spacy_transformers")
    if not has_transformers:
        notes += [f"{what_to_install('torch', 'Timing the transformer peers')}"]
    encoders = {TRANSFORMER: encoder, CNN: None} if has_transformers else {CNN: None}
    with TemporaryDirectory() as folder:
        peers = {}
        for number, name in enumerate(encoders if spacy_peers else ()):
            path = Path(folder, str(number))
            setting = in_new_process(save_peer, path, encoders[name], reviews, count)
            peers[name] = str(path), setting
            notes.append(f"{name} was quickest, and is timed, with {setting}.")

        def one_round() -> Iterator[Row]:
            ours = {model: list(_rows(model, model, reviews, count)) for model in models}
            for name, (peer, setting) in peers.items():
                yield from _rows(name, peer, reviews, count, setting)
            judges = [model for model in models if any(r.timing.has_sentiment for r in ours[model])]
            for model in judges[:1] if has_transformers else ():
                if timing := in_new_process(time_target_passes, model, reviews, count, encoder):
                    name = "BERT-base" if encoder.startswith("bert-base") else encoder
                    yield Row(f"{name}, one pass for each target", timing)
            yield from (row for own in ours.values() for row in own)

        tables = [list(one_round()) for _ in range(rounds)]
    return list(map(median_row, zip(*tables, strict=True))), [*notes, describe_environment()]


def _rows(
    name: str, model: str, reviews: ReviewSource, count: int, setting: Setting | None = None
) -> Iterator[Row]:
    """`setting` is a peer's. Ours run as they were saved."""

    def timed(size: int, exclude: Sequence[str] = ()) -> Timing:
        return in_new_process(time_pipeline, model, reviews, size, size == count, exclude, setting)

    cold, load = cold_seconds(model)
    whole = timed(count)._replace(cold_seconds=cold, load_seconds=load)
    for size in [count] if name == TRANSFORMER else [count, _SCALE * count]:
        # Names alone, and then each later component added in turn. The last makes the whole.
        names_alone = None
        for added, last in enumerate([None, *whole.later][:-1]):
            if size == count or not last:
                timing = timed(size, whole.later[added:])
                names_alone = names_alone or timing.words_per_second
                part = f"up to {last}" if last else "names alone"
                yield Row(f"{name}, {part}", timing, names_alone)
        yield Row(name, whole if size == count else timed(size), names_alone)
    if not setting and (encoding := in_new_process(time_encoder, model, reviews, count)):
        yield Row(f"{name}, encoder alone", encoding)
