import json

from support import ROOT

HALVES = [
    [json.loads(line) for line in (ROOT / f"assets/labels/links/{name}.jsonl").read_bytes().split()]
    for name in ("dev", "test")
]


def test_the_halves_share_no_menu_and_no_review():
    for key in ("menu", "sha256"):
        dev, test = ({record[key] for record in half} for half in HALVES)
        assert dev.isdisjoint(test)


def test_they_hold_no_words_of_a_review_or_a_menu():
    for record in (record for half in HALVES for record in half):
        assert record.keys() == {"sha256", "menu", "dishes"}
        values = [value for dish in record["dishes"] for value in dish.values()]
        assert all(isinstance(value, int | None) for value in values)
