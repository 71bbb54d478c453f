import json
from itertools import pairwise

import pytest

from support import ROOT

FILES = {
    path.stem: [json.loads(line) for line in path.read_bytes().splitlines()]
    for path in (ROOT / "assets/labels").glob("*.jsonl")
}


@pytest.mark.parametrize("name", ["yardstick-dev", "yardstick-test", "passages", "written"])
def test_dishes_are_in_order_and_apart(name):
    for record in FILES[name]:
        edges = [edge for dish in record["dishes"] for edge in (dish["start"], dish["end"])]
        assert all(before <= after for before, after in pairwise(edges))
        assert {d["sentiment"] for d in record["dishes"]} <= {"positive", "negative", "neutral"}


def test_written_spans_are_trimmed_words():
    for record in FILES["written"]:
        for dish in record["dishes"]:
            for start, end in [(dish["start"], dish["end"]), *dish["opinions"]]:
                words = record["text"][start:end]
                assert len(words.strip()) == end - start > 0


def test_real_reviews_have_no_text_and_are_in_one_file():
    real = [r for name, records in FILES.items() if not name.startswith("written") for r in records]
    assert not any("text" in record for record in real)
    assert len({record["sha256"] for record in real}) == len(real)
