from collections.abc import Sequence

from torch import Tensor

from ..runtime.bio import FORBIDDEN
from .decoder import Decoder


class SoftmaxDecoder(Decoder):
    """Each word's tag is chosen apart from the others'.

    P(span) = P(B at its first word) * prod P(I at each later word) * (1 - P(I at the next))
    """

    def loss(self, emissions: Tensor, lengths: Sequence[int], allowed: Tensor) -> Tensor:
        restricted = emissions.masked_fill(~allowed, FORBIDDEN)
        return (emissions.logsumexp(dim=1) - restricted.logsumexp(dim=1)).sum()
