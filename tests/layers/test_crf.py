import itertools
import math
import re

import numpy
import pytest
import torch

from spacy_menuner.layers.crf import CRFDecoder
from spacy_menuner.runtime import bio
from support import tag_scores

LENGTHS = [1, 4, 2, 5]


def make_case(seed, labels):
    torch.manual_seed(seed)
    decoder = CRFDecoder(input_width=1, labels=labels)
    for parameter in decoder.crf.parameters():
        legal = parameter.data > -100
        parameter.data[legal] = torch.randn(int(legal.sum()))
    emissions = 2 * torch.randn(sum(LENGTHS), bio.count_tags(labels))
    allowed = torch.rand(emissions.shape) < 0.8
    allowed[:, bio.OUTSIDE] = True
    return decoder, emissions, allowed


def spans(path):
    letters = "".join("OBIbi"[tag] for tag in path)
    return [(*m.span(), int(m[0].islower())) for m in re.finditer("BI*|bi*", letters)]


def path_weights(crf, emissions, allowed=None):
    """exp(score) of every legal path, by enumeration."""
    weights = {}
    for path in itertools.product(range(emissions.shape[1]), repeat=len(emissions)):
        steps = list(itertools.pairwise((0, *path)))
        if any(tag and tag % 2 == 0 and before not in (tag - 1, tag) for before, tag in steps):
            continue
        if allowed is not None and not allowed[range(len(path)), path].all():
            continue
        score = crf.start_transitions[path[0]] + crf.end_transitions[path[-1]]
        score = score + emissions[range(len(path)), path].sum()
        weights[path] = math.exp((score + sum(crf.transitions[step] for step in steps[1:])).item())
    return weights


@pytest.mark.parametrize(
    ("seed", "labels", "temperature"), [(0, 1, 1), (1, 1, 2), (2, 2, 1), (3, 2, 0.5)]
)
def test_spans_and_their_scores_match_enumeration(seed, labels, temperature):
    decoder, emissions, _ = make_case(seed, labels)
    expected, offset = [], 0
    for rows in emissions.split(LENGTHS):
        weights = path_weights(decoder.crf, rows)
        weights = {path: weight ** (1 / temperature) for path, weight in weights.items()}
        for start, end, label in spans(max(weights, key=weights.get)):
            mass = sum(w for path, w in weights.items() if (start, end, label) in spans(path))
            share = pytest.approx(mass / sum(weights.values()), abs=1e-5)
            expected.append((offset + start, offset + end, label, share))
        offset += len(rows)
    assert expected
    assert tag_scores(decoder, emissions, LENGTHS).entities(temperature) == [expected]


@pytest.mark.parametrize(("seed", "labels"), [(0, 1), (1, 2)])
def test_loss_with_partial_labels_matches_enumeration(seed, labels):
    decoder, emissions, allowed = make_case(seed, labels)
    expected = 0.0
    for rows, mask in zip(emissions.split(LENGTHS), allowed.split(LENGTHS), strict=True):
        kept, every = path_weights(decoder.crf, rows, mask), path_weights(decoder.crf, rows)
        expected -= math.log(sum(kept.values()) / sum(every.values()))
    assert decoder.loss(emissions, LENGTHS, allowed).item() == pytest.approx(expected, abs=1e-3)


def test_no_entity_starts_with_inside_however_likely():
    decoder = CRFDecoder(input_width=1, labels=1)
    emissions = torch.tensor([[0.0, -9, 50], [0, -9, 50], [50, 0, 0], [0, -9, 50]])
    (entities,) = tag_scores(decoder, emissions, [4]).entities()
    assert [entity[:2] for entity in entities] in ([(0, 2)], [(0, 4)], [(0, 2), (2, 4)])
    assert all(entity.score > 0.3 for entity in entities)


def test_tag_probabilities_match_enumeration():
    decoder, emissions, _ = make_case(seed=0, labels=2)
    expected, offset = numpy.zeros(emissions.shape), 0
    for rows in emissions.split(LENGTHS):
        weights = path_weights(decoder.crf, rows)
        total = sum(weights.values())
        for path, weight in weights.items():
            expected[range(offset, offset + len(rows)), path] += weight / total
        offset += len(rows)
    (marginals,) = tag_scores(decoder, emissions, LENGTHS).probabilities([offset])
    numpy.testing.assert_allclose(marginals, expected, atol=1e-5)
