"""The pretraining loss: masked words, and next sentences where the encoder has that head."""

from typing import Any, Self

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy
from transformers import AutoModelForMaskedLM, BertForPreTraining

from ...layers.hardware import mixed_precision
from ...layers.pretrained import load_config, load_model
from ..resumable.loop import Step
from .batches import Batch


class Objective(nn.Module):
    def __init__(self, encoder: str, layers: int, *, dropout: bool) -> None:
        super().__init__()
        self._dropout = dropout
        config = load_config(encoder, layers)
        self.next_sentence = False
        if config.model_type == "bert":
            self.model, missing = load_model(BertForPreTraining, encoder, config)
            self.next_sentence = "cls.seq_relationship.weight" not in missing
        if not self.next_sentence:
            self.model, _ = load_model(AutoModelForMaskedLM, encoder, config)

    def train(self, mode: bool = True) -> Self:
        return super().train(mode and self._dropout)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The mean MLM loss, and the mean NSP loss or zero."""
        device = self.model.device
        masked = batch.masked.to(device)

        # Scoring the whole vocabulary at unmasked positions would be a quarter of the work.
        def keep_masked(_: nn.Module, inputs: tuple[Any, ...]) -> tuple[Tensor]:
            return (inputs[0][masked],)

        with (
            self.model.get_output_embeddings().register_forward_pre_hook(keep_masked),
            mixed_precision(device),
        ):
            output = self.model(**{name: value.to(device) for name, value in batch.inputs.items()})
        mlm_loss = cross_entropy(output[0].float(), batch.targets.to(device))
        if not self.next_sentence:
            return mlm_loss, torch.zeros_like(mlm_loss)
        logits = output.seq_relationship_logits.float()
        return mlm_loss, cross_entropy(logits, batch.is_random.to(device))

    def step(self, batch: Batch) -> Step:
        mlm_loss, nsp_loss = self(batch)
        return Step(mlm_loss + nsp_loss, mlm_loss.item(), int(batch.inputs["attention_mask"].sum()))

    @torch.no_grad()
    def mlm_loss(self, batches: list[Batch]) -> float | None:
        """The mean loss of a masked piece, without dropout."""
        if not batches:
            return None
        self.eval()
        total = sum(self(batch)[0].item() * len(batch.targets) for batch in batches)
        return total / sum(len(batch.targets) for batch in batches)
