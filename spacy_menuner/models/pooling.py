"""From an encoder's word pieces to one vector for each word."""

from typing import Any

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from ..runtime.batching import batch_by_length
from ..runtime.pieces import NO_WORD, Window


def word_vectors(
    encoder: Any, windows: list[Window], *, words: int, last: int, batch_pieces: int
) -> Tensor:
    """(words, width): each word's mean over its pieces and over the `last` layers."""

    def pad(rows: list[list[int]], value: int) -> Tensor:
        tensors = [torch.tensor(row) for row in rows]
        return pad_sequence(tensors, batch_first=True, padding_value=value).to(encoder.device)

    sums = torch.zeros(words, encoder.config.hidden_size, device=encoder.device)
    counts = torch.zeros(words, 1, device=encoder.device)
    for batch in batch_by_length([len(window.ids) for window in windows], batch_pieces):
        ids = pad([windows[i].ids for i in batch], encoder.config.pad_token_id or 0)
        mask = pad([[1] * len(windows[i].ids) for i in batch], 0)
        owners = pad([windows[i].owners for i in batch], NO_WORD)
        output = encoder(input_ids=ids, attention_mask=mask, output_hidden_states=True)
        owned = owners != NO_WORD
        owners = owners[owned]
        for layer in output.hidden_states[-last:]:
            sums.index_add_(0, owners, layer[owned].float())
        counts.index_add_(0, owners, counts.new_full((len(owners), 1), last))
    return sums / counts
