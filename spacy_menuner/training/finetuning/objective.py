"""What fine-tuning minimises: the losses of two CRFs and an opinion head, over one encoder."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast

import numpy
import torch
from torch import Tensor, nn
from transformers import AutoModel

from ...corpus.sentences import Sentence
from ...errors import InputError
from ...layers.conv_encoder import ConvEncoder
from ...layers.crf import CRFDecoder
from ...layers.opinion_head import Views
from ...layers.pretrained import load_config, load_model, load_tokenizer
from ...models.context import build_dropout
from ...models.decoders import build_crf
from ...models.encoder import build_tuned_encoder, encoder_shim_of
from ...models.encoder_shim import Reading, TunedEncoderShim
from ...models.opinions import build_opinion_reader, views_of
from ...models.shim import shim_of
from ...models.tagger import build_sequence_tagger, emissions_for_update
from ...pipeline.lessons import loss_on
from ..resumable.loop import Step
from .head import AVERAGE_LAST, HEAD_FILE, load_head
from .opinions import Teaching
from .samples import Sample

_DECODER_RATE = 1e-3
# Each layer learns at this share of the rate of the one above.
_LAYER_DECAY = 0.85
# About the sentences in a batch. A fixed divisor weighs long and short sentences alike.
_LOSS_SCALE = 20
# Beside the opinions of the same sentences, which are harder to learn.
_DISH_WEIGHT = 0.6


class Objective(nn.Module):
    """Its submodules are the tagger's own, for torch's optimizer and checkpoints."""

    def __init__(self, name: str, *, layers: int, conv_width: int, labels: Sequence[str]) -> None:
        super().__init__()
        self.encoder = _starting_encoder(name, layers, conv_width)
        last = min(AVERAGE_LAST, self.encoder.config.num_hidden_layers)
        block = build_tuned_encoder(
            lambda: (self.encoder, load_tokenizer(name)),
            Reading(average_last=last, lower_capitals=True),
        )
        self.tagger = build_sequence_tagger(
            features={"encoder": block},
            context={"dropout": build_dropout(0.1)},
            decoder=build_crf(),
        )
        self.tagger.initialize(Y=cast(Any, list(labels)))
        self.decoder = shim_of(self.tagger.get_ref("decoder")).module
        self.shim = cast(TunedEncoderShim, encoder_shim_of(block))
        # Over convolutions, a head of the usual width would take longer than the encoder.
        self.reader = build_opinion_reader(block, width=conv_width // 4, dropout=0.1).initialize()
        self.opinion_head = shim_of(self.reader.get_ref("decoder")).module
        # The dishes of the texts with opinions need not follow the corpus's rules.
        self.dish_decoder = CRFDecoder(input_width=block.get_dim("nO"), labels=1)

    def take_head(self, folder: Path) -> None:
        """Go on from the head for opinions that an earlier run left there, if any."""
        if not (folder / HEAD_FILE).is_file():
            return
        load_head(self.reader, folder)
        head = shim_of(self.reader.get_ref("decoder")).module
        self.opinion_head = head.to(self.encoder.device)

    def parameter_groups(
        self, learn_rate: float, *, embeddings: bool, frozen_layers: int
    ) -> list[dict[str, Any]]:
        depth = self.encoder.config.num_hidden_layers
        stacks = (module for module in self.encoder.modules() if isinstance(module, nn.ModuleList))
        layers = next(stack for stack in stacks if len(stack) == depth)
        self.encoder.requires_grad_(False)
        groups = [
            {"params": layer.requires_grad_().parameters(), "lr": learn_rate * _LAYER_DECAY**below}
            for below, layer in enumerate(reversed(layers[frozen_layers:]))
        ]
        if embeddings:
            table = self.encoder.get_input_embeddings().requires_grad_()
            groups.append({"params": table.parameters(), "lr": learn_rate})
        return [
            *groups,
            {"params": self.decoder.parameters(), "lr": _DECODER_RATE},
            {"params": self.dish_decoder.parameters(), "lr": _DECODER_RATE},
            {"params": self.opinion_head.parameters(), "lr": max(_DECODER_RATE, learn_rate)},
        ]

    def opinion_step(self, batch: Teaching) -> Step:
        sentences = batch.sentences
        words = self.shim.encode_for_update(sentences)
        loss = words.new_zeros(())
        if batch.lessons:
            questions = [lesson.question for lesson in batch.lessons]
            columns = torch.from_numpy(views_of(questions, sentences)).to(words.device)
            views = Views.of(columns, [len(asked.read) for asked in questions])
            loss = loss + loss_on(self.opinion_head(words, views), batch.lessons)
        if lengths := [len(sample.words) for sample in batch.dishes]:
            emissions = self.dish_decoder(words[: sum(lengths)], lengths)
            allowed = self._targets(batch.dishes)
            loss = loss + _DISH_WEIGHT * self.dish_decoder.loss(emissions, lengths, allowed)
        return Step(loss / _LOSS_SCALE, loss.item() / len(sentences), self._pieces(sentences))

    def step(self, batch: list[Sample]) -> Step:
        gold = [sample for sample in batch if sample.is_gold]
        taught = [sample for sample in batch if not sample.is_gold]
        sentences = [sample.words for sample in gold + taught]
        emissions = emissions_for_update(self.tagger, sentences)
        lengths = [len(sample.words) for sample in gold]
        cut = sum(lengths)
        loss = emissions.new_zeros(())
        if gold:
            loss = loss + self.decoder.loss(emissions[:cut], lengths, self._targets(gold))
        if taught:
            targets = self._targets(taught).float()
            loss = loss + nn.functional.cross_entropy(emissions[cut:], targets, reduction="sum")
        return Step(loss / _LOSS_SCALE, loss.item() / len(batch), self._pieces(sentences))

    def _pieces(self, sentences: list[Sentence]) -> int:
        return sum(map(self.shim.splitter.count, sentences))

    def _targets(self, samples: list[Sample]) -> Tensor:
        targets = numpy.concatenate([sample.target for sample in samples])
        return torch.from_numpy(targets).to(self.encoder.device)


def _starting_encoder(name: str, layers: int, conv_width: int) -> Any:
    config = load_config(name, 0 if conv_width else layers)
    # Dropout inside attention would rule out the CPU's fused kernel.
    config.attention_probs_dropout_prob = 0.0
    encoder, _ = load_model(AutoModel, name, config)
    if not conv_width:
        return encoder
    table = encoder.get_input_embeddings().weight
    if conv_width > table.shape[1]:
        raise InputError(f"--conv-width must be at most {table.shape[1]}, the width of {name}")
    layers = layers or config.num_hidden_layers
    return ConvEncoder.from_embeddings(table, width=conv_width, layers=layers)
