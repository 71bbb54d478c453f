import json

import pytest

from aspect_files import asote_lines, memd_record, said
from spacy_menuner.corpus.convert import convert
from spacy_menuner.errors import InputError

WORDS = "The dal ( $ 5 ) was n't hot , but Ann 's naan is fine ."
TYPED = "The dal ($5) wasn't hot, but Ann's naan is fine."


def read(tmp_path, text):
    (tmp_path / "a.json").write_text(text, encoding="utf-8")
    return convert(tmp_path / "a.json").docs


@pytest.mark.parametrize("indent", [None, 2])
def test_memd_keeps_explicit_targets_in_typed_text(tmp_path, indent):
    record = memd_record(
        WORDS,
        ("dal", "Food#Quality", "was n't hot", "NEG"),
        ("dal", "Food#Prices", "$ 5", "POS"),
        ("Ann", "Service#General", None, "POS"),
        (None, "Restaurant#General", "fine", "POS"),
    )
    (doc,) = read(tmp_path, json.dumps([record], indent=indent))
    assert doc.text == TYPED
    assert said(doc) == [("dal", None, ["$5", "wasn't hot"]), ("Ann", "positive", [])]
    assert [entity.label_ for entity in doc.ents] == ["FOOD", "ASPECT"]


def test_asote_joins_the_lines_of_a_sentence(tmp_path):
    first = asote_lines(WORDS, ("dal", "negative", "n't hot"))
    last = asote_lines(WORDS, ("naan", "conflict", None))
    doc, bare = read(tmp_path, first + asote_lines("We left .") + last)
    assert (doc.text, bare.text) == (TYPED, "We left.")
    assert said(doc) == [("dal", "negative", ["n't hot"]), ("naan", None, [])]


MEMD = json.dumps([memd_record(WORDS, ("dal", "Food#Quality", None, "NEG"))], indent=2)
ASOTE = asote_lines("We left .") + asote_lines(WORDS, ("dal", "negative", None))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (MEMD.replace('"to": 2', '"to": 99'), r"a\.json:2: .* words 1 to 99"),
        (MEMD.replace("category", "kind"), r"a\.json:2: .* found no 'category'"),
        (MEMD[:-1], r"a\.json:19: not valid JSON"),
        (ASOTE.replace('"end": 2', '"end": "2"'), r"a\.json:2: expected ASOTE's"),
    ],
    ids=["offset", "key", "cut off", "type"],
)
def test_a_bad_file_is_named_with_its_line(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text)
