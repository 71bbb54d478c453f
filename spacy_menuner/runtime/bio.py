"""The BIO scheme as numbers: 0 is O, and label `k` has B at `2k + 1` and I at `2k + 2`."""

import numpy

OUTSIDE = 0
# The score of what may not happen. Not -inf, which gives NaN.
FORBIDDEN = -1e4


def count_tags(labels: int) -> int:
    return 2 * labels + 1


def begin(label: int) -> int:
    return 2 * label + 1


def inside(label: int) -> int:
    return 2 * label + 2


def illegal_steps(tags: int) -> numpy.ndarray:
    """[previous, tag]. Only I is restricted: it follows the B or I of its own label."""
    previous, tag = numpy.indices((tags, tags))
    return _is_inside(tag) & (previous != tag) & (previous != tag - 1)


def spans(paths: numpy.ndarray) -> numpy.ndarray:
    """The sequence, start, end and label of each entity in legal paths that are padded with O."""
    sequences, starts = (paths % 2 == 1).nonzero()
    is_last = paths != OUTSIDE
    is_last[:, :-1] &= ~_is_inside(paths[:, 1:])
    ends = is_last.nonzero()[1] + 1
    return numpy.stack([sequences, starts, ends, paths[sequences, starts] // 2], axis=1)


def _is_inside(tags: numpy.ndarray) -> numpy.ndarray:
    return (tags != OUTSIDE) & (tags % 2 == 0)
