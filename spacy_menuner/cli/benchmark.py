from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .options import Model

_SCALE = 10


def benchmark(
    reviews: Annotated[Path, Argument(help="A file or folder of raw reviews.")],
    model: Model = "en_menuner",
    count: Annotated[int, Option(min=1, help="Time this many reviews, from the first.")] = 384,
    peer_encoder: Annotated[str, Option(help="The stock pipeline's encoder.")] = "bert-base-cased",
) -> None:
    """Time a pipeline beside spaCy's stock transformer + ner, and on ten times the input."""
    from ..evaluation.speed import stock_transformer_ner, time_pipeline
    from ..loading import load_pipeline

    ours = partial(load_pipeline, model)
    timing = time_pipeline(ours, reviews, count)
    peer = time_pipeline(partial(stock_transformer_ner, peer_encoder), reviews, count)
    scaled = time_pipeline(ours, reviews, _SCALE * count)
    print("| pipeline | reviews | words | seconds | words a second | ratio | peak MB |")
    print("| --- | --- | --- | --- | --- | --- | --- |")
    for name, row in (("stock transformer + ner", peer), (model, timing), (model, scaled)):
        print(
            f"| {name} | {row.reviews:,} | {row.words:,} | {row.seconds:.1f} "
            f"| {row.words_per_second:,.0f} | {row.words_per_second / peer.words_per_second:.1f} "
            f"| {row.peak_megabytes:,.0f} |"
        )
