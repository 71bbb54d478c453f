"""The BIO scheme as numbers: 0 is O, and label `k` has B at `2k + 1` and I at `2k + 2`."""

import torch
from torch import Tensor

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


def spans(paths: Tensor) -> Tensor:
    """The sequence, start, end and label of each entity in legal paths that are padded with O."""
    following = torch.nn.functional.pad(paths[:, 1:], (0, 1))
    sequences, starts = (paths % 2 == 1).nonzero(as_tuple=True)
    goes_on = (following != OUTSIDE) & (following % 2 == 0)
    _, lasts = ((paths != OUTSIDE) & ~goes_on).nonzero(as_tuple=True)
    return torch.stack([sequences, starts, lasts + 1, paths[sequences, starts] // 2], dim=1)
