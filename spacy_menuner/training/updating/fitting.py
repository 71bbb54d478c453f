"""The numbers of a patch. With the keys chosen, its values have one best answer."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy
import torch
from numpy import ndarray
from torch import Tensor

from ...layers.decoder import Decoder
from ...runtime import bio
from ...runtime.patch import Patch
from .reading import Reading

# Added to each variance before whitening, as a share of their mean.
_SHRINKAGE = 0.1
# The threshold lies this far above the cosine of all but one in 1,000 pairs of different dishes.
_CLEARANCE = 0.1
_COMPARED_WORDS = 1500
# By how much the gold tag should beat the others.
_MARGIN = 2.0
_DECAY = 0.002
_STEPS = 40
# L-BFGS starts with a step of about 1, and the values end near this size.
_SCALE = 10
_BATCH_WORDS = 4096


class Taught(NamedTuple):
    reading: Reading
    allowed: ndarray
    weight: float


def empty_patch(reading: Reading) -> Patch:
    """A tuned encoder spends most of its variance on dish or not. Whitening shows the rest."""
    vectors = reading.vectors
    variances, axes = numpy.linalg.eigh(numpy.cov(vectors.T))
    whitening = (axes / numpy.sqrt(variances + _SHRINKAGE * variances.mean())).astype(numpy.float32)
    patch = Patch(vectors.mean(axis=0), whitening, vectors[:0], vectors[:0, :1], 0.0)
    # A narrower encoder has less room to keep words apart.
    rows = reading.probabilities[:, bio.OUTSIDE].argsort()[:_COMPARED_WORDS]
    directions, words = patch.directions(vectors[rows]), numpy.array(reading.lower)[rows]
    cosines = (directions @ directions.T)[words[:, None] != words]
    return patch._replace(threshold=min(0.8, float(numpy.quantile(cosines, 0.999)) + _CLEARANCE))


def fit_values(
    patch: Patch, decoder: Decoder, lessons: Sequence[Taught], directions: ndarray, kept: ndarray
) -> ndarray:
    """For the patch's keys. The words with those `directions` should keep the probabilities `kept`.

    loss = -log P(the lessons' tags) + cross-entropy with `kept` + decay * |values|^2
    """
    values = torch.zeros(len(patch.keys), kept.shape[1], requires_grad=True)
    rehearsed, before = _activations(patch, directions), torch.from_numpy(kept)
    scores = (before + 1e-9).log()
    parts = []
    for reading, allowed, weight in lessons:
        if reading.words:
            emissions = torch.from_numpy(reading.emissions + _MARGIN * ~allowed).float()
            active = _activations(patch, patch.directions(reading.vectors))
            parts.append((emissions, active, reading.lengths, torch.from_numpy(allowed), weight))
    optimizer = torch.optim.LBFGS([values], max_iter=_STEPS, line_search_fn="strong_wolfe")

    def step() -> Tensor:
        optimizer.zero_grad()
        scaled = _SCALE * values
        loss = _DECAY * scaled.square().sum()
        loss = loss - (before * (scores + rehearsed @ scaled).log_softmax(dim=1)).sum()
        for emissions, active, lengths, allowed, weight in parts:
            loss = loss + weight * decoder.loss(emissions + active @ scaled, lengths, allowed)
        loss.backward(inputs=[values])
        return loss

    optimizer.step(step)
    return _SCALE * values.detach().numpy()


def _activations(patch: Patch, directions: ndarray) -> Tensor:
    """(words, units). Nearly all are zero."""
    batches = numpy.array_split(directions, len(directions) // _BATCH_WORDS + 1)
    return torch.cat(
        [torch.from_numpy(patch.activations(b)).to_sparse() for b in batches]
    ).coalesce()
