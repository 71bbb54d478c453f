"""The BIO scheme as numbers: 0 is O, and label `k` has B at `2k + 1` and I at `2k + 2`."""

from collections.abc import Iterator, Sequence

OUTSIDE = 0


def count_tags(labels: int) -> int:
    return 2 * labels + 1


def begin(label: int) -> int:
    return 2 * label + 1


def inside(label: int) -> int:
    return 2 * label + 2


def may_follow(previous: int, tag: int) -> bool:
    """Only I is restricted: it follows the B or I of its own label."""
    return tag == OUTSIDE or tag % 2 == 1 or previous in (tag - 1, tag)


def spans(tags: Sequence[int]) -> Iterator[tuple[int, int, int]]:
    """The start, end and label of each entity in a legal sequence."""
    for start, tag in enumerate(tags):
        if tag % 2 == 1:
            end = start + 1
            while end < len(tags) and tags[end] == tag + 1:
                end += 1
            yield start, end, tag // 2
