"""A convolutional encoder of word pieces, which transformers saves and loads like its own."""

from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel, PreTrainedConfig, PreTrainedModel
from transformers.modeling_outputs import BaseModelOutput

DILATIONS = (1, 2, 4)


class ConvConfig(PreTrainedConfig):
    model_type = "menuner-conv-v1"

    vocab_size: int = 1
    hidden_size: int = 192
    num_hidden_layers: int = 4
    hidden_dropout_prob: float = 0.1
    max_position_embeddings: int = 512
    pad_token_id: int = 0


class ConvLayer(nn.Module):
    """`layer_norm(x_t + gelu(W [x_t-d; x_t; x_t+d]))`, with zeros beyond the ends."""

    def __init__(self, width: int, dilation: int, dropout: float) -> None:
        super().__init__()
        self.dense = nn.Linear(3 * width, width)
        self.dropout = nn.Dropout(dropout)
        self.norm = nn.LayerNorm(width)
        self.dilation = dilation

    def forward(self, x: Tensor, mask: Tensor) -> Tensor:
        reach = self.dilation
        padded = nn.functional.pad(x * mask[:, :, None], (0, 0, reach, reach))
        window = torch.cat([padded[:, : -2 * reach], x, padded[:, 2 * reach :]], dim=2)
        return self.norm(x + self.dropout(nn.functional.gelu(self.dense(window))))


class ConvEncoder(PreTrainedModel):
    config_class = ConvConfig
    _input_embed_layer = "embeddings"

    def __init__(self, config: ConvConfig) -> None:
        super().__init__(config)
        width, dropout = config.hidden_size, config.hidden_dropout_prob
        self.embeddings = nn.Embedding(config.vocab_size, width)
        self.dropout = nn.Dropout(dropout)
        self.layers = nn.ModuleList(
            ConvLayer(width, DILATIONS[depth % len(DILATIONS)], dropout)
            for depth in range(config.num_hidden_layers)
        )
        self.post_init()

    @classmethod
    def from_embeddings(cls, table: Tensor, *, width: int, layers: int) -> "ConvEncoder":
        """New layers over the `width` principal components of another encoder's embeddings."""
        encoder = cls(
            ConvConfig(vocab_size=len(table), hidden_size=width, num_hidden_layers=layers)
        )
        centred = table.detach() - table.detach().mean(dim=0)
        _, axes = torch.linalg.eigh(centred.T @ centred)
        components = centred @ axes[:, -width:]
        encoder.embeddings.weight.data = components / components.std()
        return encoder

    def forward(self, input_ids: Tensor, attention_mask: Tensor, **_: Any) -> BaseModelOutput:
        states = [self.dropout(self.embeddings(input_ids))]
        for layer in self.layers:
            states.append(layer(states[-1], attention_mask))
        return BaseModelOutput(last_hidden_state=states[-1], hidden_states=tuple(states))


AutoConfig.register(ConvConfig.model_type, ConvConfig)
AutoModel.register(ConvConfig, ConvEncoder)
