import pytest
import srsly
from spacy.vocab import Vocab

from aspect_files import said
from spacy_menuner.corpus.convert import convert
from spacy_menuner.corpus.docbin import read_docs
from spacy_menuner.corpus.labels import review_hash
from spacy_menuner.errors import InputError
from support import names

TEXT = "We got the dal. It was cold, and Ann was rude."
DAL = {"start": 11, "end": 14, "sentiment": "negative", "opinions": [[23, 27]]}
ANN = {"start": 33, "end": 36, "sentiment": "negative", "opinions": [[41, 45]]}


def test_a_review_is_one_doc_and_only_its_dishes_are_entities(tmp_path):
    srsly.write_jsonl(tmp_path / "a.jsonl", [{"text": TEXT, "dishes": [DAL], "aspects": [ANN]}])
    (doc,) = convert(tmp_path / "a.jsonl").docs
    assert (doc.text, names(doc)) == (TEXT, ["dal"])
    assert said(doc) == [("dal", "negative", ["cold"]), ("Ann", "negative", ["rude"])]


def test_stand_off_labels_find_their_review_or_are_counted(tmp_path, menuner):
    review = f"Hello. {TEXT} Bye."
    passage = {"sha256": review_hash(review), "start": 7, "end": 7 + len(TEXT), "dishes": [DAL]}
    srsly.write_jsonl(tmp_path / "a.jsonl", [passage, passage | {"sha256": "0" * 64}])
    (tmp_path / "raw.txt").write_text(f"Another review.\n  {review} \n")
    command = ["convert", tmp_path / "a.jsonl", tmp_path / "a.spacy"]
    output = menuner(*command, "--reviews", tmp_path / "raw.txt")
    assert "not among the raw reviews: line 2" in output
    (doc,) = read_docs(tmp_path / "a.spacy", Vocab())
    assert (doc.text, said(doc)) == (TEXT, [("dal", "negative", ["cold"])])
    with pytest.raises(SystemExit, match="not among the raw reviews"):
        menuner(*command)


@pytest.mark.parametrize("dish", [DAL | {"end": 99}, DAL | {"opinions": [[23]]}, {"start": 11}])
def test_a_bad_dish_is_named_with_its_line(tmp_path, dish):
    records = [{"text": TEXT, "dishes": [one]} for one in (DAL, dish)]
    srsly.write_jsonl(tmp_path / "a.jsonl", records)
    with pytest.raises(InputError, match=r"a\.jsonl:2: expected"):
        convert(tmp_path / "a.jsonl")
