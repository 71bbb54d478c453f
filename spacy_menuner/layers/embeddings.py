"""Tables with a row for each symbol. Row 0, for unknown ones, stays zero."""

import torch
from torch.nn import Embedding

__all__ = ["Embedding", "zero_embedding"]


def zero_embedding(*, rows: int, width: int) -> Embedding:
    return Embedding.from_pretrained(
        torch.zeros(rows, width), freeze=False, padding_idx=0, sparse=True
    )
