"""Masked batches. Each depends on the seed and its step alone, so a run can resume anywhere."""

import itertools
import random
from collections.abc import Iterator
from typing import Any, NamedTuple

import torch
from torch import Tensor

from .pairs import Pair, PairSampler
from .settings import Settings

_MASKED_SHARE = 0.15
_MASKED_SHARE_IN_FOCUS = 0.4
# Pairs for this many steps are drawn together and sorted by length, to save padding.
_BLOCK_STEPS = 16
_HELD_OUT_PAIRS = 256


class Batch(NamedTuple):
    inputs: dict[str, Tensor]
    masked: Tensor  # (pairs, pieces): where to predict
    targets: Tensor  # (masked pieces,)
    is_random: Tensor  # (pairs,)


class BatchMaker:
    def __init__(self, sampler: PairSampler, tokenizer: Any, settings: Settings) -> None:
        self._sampler = sampler
        self._tokenizer = tokenizer
        self._settings = settings

    def training(self, first_step: int) -> Iterator[Batch]:
        size = self._settings.batch_size
        first_block, skip = divmod(first_step, _BLOCK_STEPS)
        blocks = (
            self._block(f"{self._settings.seed} {block}", size * _BLOCK_STEPS, held_out=False)
            for block in itertools.count(first_block)
        )
        return itertools.islice(itertools.chain.from_iterable(blocks), skip, None)

    def held_out(self) -> list[Batch]:
        return self._block("held out", _HELD_OUT_PAIRS, held_out=True)

    def _block(self, seed: str, count: int, *, held_out: bool) -> list[Batch]:
        rng = random.Random(seed)
        pairs = [self._sampler.draw(rng, held_out=held_out) for _ in range(count)]
        pairs.sort(key=lambda pair: self._encode([pair])["input_ids"].numel())
        generator = torch.Generator().manual_seed(rng.getrandbits(63))
        size = self._settings.batch_size
        batches = [self._mask(pairs[at : at + size], generator) for at in range(0, count, size)]
        rng.shuffle(batches)
        return batches

    def _encode(self, pairs: list[Pair]) -> Any:
        return self._tokenizer(
            [(pair.first, pair.second) for pair in pairs],
            truncation=True,
            max_length=self._settings.max_length,
            padding=True,
            split_special_tokens=True,
            return_special_tokens_mask=True,
            return_tensors="pt",
        )

    def _mask(self, pairs: list[Pair], generator: torch.Generator) -> Batch:
        """Choose 15% of the pieces. Hide 80% of those, swap 10% and leave 10% as they are."""
        encoded = self._encode(pairs)
        inputs = dict(encoded)
        ids = inputs["input_ids"]
        special = inputs.pop("special_tokens_mask").bool()
        draws = torch.rand(ids.shape, generator=generator).masked_fill(special, 2)
        draws[self._in_focus(pairs, encoded)] *= _MASKED_SHARE / _MASKED_SHARE_IN_FOCUS
        # The lowest draw is always chosen, as a batch with nothing to predict has no loss.
        masked = draws <= max(_MASKED_SHARE, draws.min().item())
        targets = ids[masked]
        action = torch.rand(targets.shape, generator=generator)
        swaps = torch.randint(len(self._tokenizer), targets.shape, generator=generator)
        shown = torch.where(action < 0.9, swaps, targets)
        ids[masked] = shown.masked_fill(action < 0.8, self._tokenizer.mask_token_id)
        return Batch(inputs, masked, targets, torch.tensor([int(p.is_random) for p in pairs]))

    def _in_focus(self, pairs: list[Pair], encoded: Any) -> Tensor:
        chosen = torch.zeros_like(encoded["input_ids"], dtype=torch.bool)
        if focus := self._sampler.focus:
            for row, (pair, encoding) in enumerate(zip(pairs, encoded.encodings, strict=True)):
                spans = focus.find(pair.first), focus.find(pair.second)
                chosen[row] = torch.tensor(
                    [
                        part is not None and any(a < end <= b for a, b in spans[part])
                        for part, (_, end) in zip(
                            encoding.sequence_ids, encoding.offsets, strict=True
                        )
                    ]
                )
        return chosen
