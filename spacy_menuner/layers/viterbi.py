"""The best path through a CRF. pytorch-crf's own search steps through every word in Python."""

import torch
from torch import Tensor

from .marginals import Transitions


def best_paths(emissions: Tensor, mask: Tensor, transitions: Transitions) -> Tensor:
    """(sequences, longest, tags) -> (sequences, longest). Padding repeats the last tag."""
    stay = torch.arange(emissions.shape[2], device=emissions.device)
    score = transitions.start + emissions[:, 0]
    history = []
    for t in range(1, emissions.shape[1]):
        arriving, previous = (score[:, :, None] + transitions.between).max(dim=1)
        score = torch.where(mask[:, t, None], arriving + emissions[:, t], score)
        history.append(torch.where(mask[:, t, None], previous, stay))
    path = [(score + transitions.end).argmax(dim=1, keepdim=True)]
    for previous in reversed(history):
        path.append(previous.gather(1, path[-1]))
    return torch.cat(path[::-1], dim=1)
