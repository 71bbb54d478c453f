"""From an encoder's word pieces to one vector for each word."""

from collections.abc import Iterable, Iterator
from functools import reduce
from typing import Any

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from ..runtime.batching import batch_by_length
from ..runtime.pieces import NO_WORD, Window
from .packing import can_pack, packed

# The encoder's inputs, and the word that owns each piece.
_Batch = tuple[dict[str, Tensor], Tensor]


def word_vectors(
    encoder: Any, windows: list[Window], *, words: int, last: int, batch_pieces: int
) -> Tensor:
    """(words, width): each word's mean over its pieces and over the `last` layers."""
    batches: Iterable[_Batch] = _by_length(encoder, windows, batch_pieces)
    if encoder.training and can_pack(encoder):
        batches = [packed(encoder, windows)]
    sums = torch.zeros(words, encoder.config.hidden_size, device=encoder.device)
    counts = torch.zeros(words, 1, device=encoder.device)
    for inputs, owners in batches:
        output = encoder(**inputs, output_hidden_states=True)
        owned = owners != NO_WORD
        owners = owners[owned]
        if encoder.training:
            # One gather has a much cheaper gradient than one for each layer.
            sums.index_add_(
                0, owners, reduce(torch.add, output.hidden_states[-last:])[owned].float()
            )
        else:
            for layer in output.hidden_states[-last:]:
                sums.index_add_(0, owners, layer[owned].float())
        counts.index_add_(0, owners, counts.new_full((len(owners), 1), last))
    return sums / counts


def _by_length(encoder: Any, windows: list[Window], batch_pieces: int) -> Iterator[_Batch]:
    def pad(rows: list[list[int]], value: int) -> Tensor:
        tensors = [torch.tensor(row) for row in rows]
        return pad_sequence(tensors, batch_first=True, padding_value=value).to(encoder.device)

    for batch in batch_by_length([len(window.ids) for window in windows], batch_pieces):
        ids = pad([windows[i].ids for i in batch], encoder.config.pad_token_id or 0)
        mask = pad([[1] * len(windows[i].ids) for i in batch], 0)
        owners = pad([windows[i].owners for i in batch], NO_WORD)
        yield {"input_ids": ids, "attention_mask": mask}, owners
