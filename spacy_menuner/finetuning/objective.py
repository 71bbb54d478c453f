"""An encoder under a CRF of its own."""

from typing import Any

import numpy
import torch
from torch import Tensor, nn
from transformers import AutoModel

from ..corpus.sentences import Sentence
from ..errors import InputError
from ..hardware import mixed_precision
from ..layers.conv_encoder import ConvEncoder
from ..layers.crf import CRFDecoder
from ..layers.decoder import Entity
from ..models.pieces import PieceSplitter
from ..models.pooling import word_vectors
from ..pretrained import load_config, load_model, load_tokenizer, max_pieces
from ..resumable.loop import Step
from .samples import Sample

# As menuner.FrozenEncoder.v1 reads it, by default.
_AVERAGE_LAST = 4
_WINDOW = 256
_BATCH_PIECES = 1024
_DECODER_RATE = 1e-3
# Each layer learns at this share of the rate of the one above.
_LAYER_DECAY = 0.85
# About the sentences in a batch. A fixed divisor weighs long and short sentences alike.
_LOSS_SCALE = 20


class Objective(nn.Module):
    def __init__(self, encoder: str, *, layers: int, conv_width: int, labels: int) -> None:
        super().__init__()
        self.encoder = _starting_encoder(encoder, layers, conv_width)
        config = self.encoder.config
        self.dropout = nn.Dropout(0.1)
        self.decoder = CRFDecoder(input_width=config.hidden_size, labels=labels)
        self.average_last = min(_AVERAGE_LAST, config.num_hidden_layers)
        window = min(_WINDOW, max_pieces(config))
        self.splitter = PieceSplitter.of(load_tokenizer(encoder), window, lower_capitals=True)

    def parameter_groups(self, learn_rate: float, *, embeddings: bool) -> list[dict[str, Any]]:
        depth = self.encoder.config.num_hidden_layers
        stacks = (module for module in self.encoder.modules() if isinstance(module, nn.ModuleList))
        layers = next(stack for stack in stacks if len(stack) == depth)
        self.encoder.requires_grad_(False)
        groups = [
            {"params": layer.requires_grad_().parameters(), "lr": learn_rate * _LAYER_DECAY**below}
            for below, layer in enumerate(reversed(layers))
        ]
        if embeddings:
            table = self.encoder.get_input_embeddings().requires_grad_()
            groups.append({"params": table.parameters(), "lr": learn_rate})
        return [*groups, {"params": self.decoder.parameters(), "lr": _DECODER_RATE}]

    def step(self, batch: list[Sample]) -> Step:
        gold = [sample for sample in batch if sample.is_gold]
        taught = [sample for sample in batch if not sample.is_gold]
        emissions, lengths, pieces = self._emissions([sample.words for sample in gold + taught])
        lengths = lengths[: len(gold)]
        cut = sum(lengths)
        loss = emissions.new_zeros(())
        if gold:
            loss = loss + self.decoder.loss(emissions[:cut], lengths, self._targets(gold))
        if taught:
            targets = self._targets(taught).float()
            loss = loss + nn.functional.cross_entropy(emissions[cut:], targets, reduction="sum")
        return Step(loss / _LOSS_SCALE, loss.item() / len(batch), pieces)

    @torch.no_grad()
    def predict(self, sentences: list[Sentence]) -> list[Entity]:
        emissions, lengths, _ = self.eval()._emissions(sentences)
        return self.decoder.decode(emissions, lengths, torch.ones_like(emissions, dtype=torch.bool))

    def _emissions(self, sentences: list[Sentence]) -> tuple[Tensor, list[int], int]:
        lengths = [len(sentence) for sentence in sentences]
        windows = list(self.splitter.windows(sentences))
        last = self.average_last
        with mixed_precision(self.encoder.device):
            vectors = word_vectors(
                self.encoder, windows, words=sum(lengths), last=last, batch_pieces=_BATCH_PIECES
            )
        emissions = self.decoder(self.dropout(vectors), lengths)
        return emissions, lengths, sum(len(window.ids) for window in windows)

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
