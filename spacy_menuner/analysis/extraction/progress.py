"""A bar that moves with the characters done, as reviews differ a hundredfold in length."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from tqdm import tqdm

_FORMAT = "{percentage:3.0f}%|{bar}| {desc} [{elapsed}<{remaining}]"
# What a review costs apart from its text, in characters.
_EACH = 20


@contextmanager
def progress(lengths: Sequence[int], done: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the number of reviews in each finished batch."""

    def work(start: int, end: int) -> int:
        return sum(lengths[start:end]) + _EACH * (end - start)

    def reviews() -> str:
        return f"{done:,}/{len(lengths):,} reviews"

    def advance(count: int) -> None:
        nonlocal done
        done += count
        bar.set_description_str(reviews(), refresh=False)
        bar.update(work(done - count, done))

    sizes = {"initial": work(0, done), "total": work(0, len(lengths))}
    with tqdm(desc=reviews(), bar_format=_FORMAT, smoothing=0, mininterval=1, **sizes) as bar:
        yield advance
