"""Exports of Label Studio, doccano and Prodigy, written to their documented shapes."""

import json
import zipfile

import pytest

from spacy_menuner.corpus.convert import convert
from spacy_menuner.corpus.gold import Target, get_targets
from spacy_menuner.errors import InputError
from support import names

TEXT = "We shared the lamb biryani. Too oily."


def region(start=14, end=26, label="Menu", words="lamb biryani"):
    return {"start": start, "end": end, "text": words, "labels": [label]}


def annotation(*regions, **fields):
    return {
        "result": [{"id": n, "type": "labels", "value": x} for n, x in enumerate(regions)]
    } | fields


def task(*annotations, text=TEXT):
    return {"data": {"place": "A cafe", "avis": text}, "annotations": list(annotations)}


def prodigy(text=TEXT, **fields):
    spans = [{"start": 14, "end": 26, "label": "MENU"}]
    return {"text": text, "spans": spans, "answer": "accept"} | fields


@pytest.fixture
def read(tmp_path):
    def run(*records, indent=None, **options):
        lines = "\n".join(map(json.dumps, records))
        (tmp_path / "all.json").write_text(json.dumps(records, indent=indent) if indent else lines)
        return convert(tmp_path, **options)

    return run


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    "record",
    [
        task(annotation(region())),
        {"text": TEXT, "id": 1, "ner": [region()], "annotator": 1},
        {"text": TEXT, "label": [[14, 26, "MENU"]]},
        {"data": TEXT, "label": [[14, 26, "MENU"]]},
        {"text": TEXT, "entities": [{"start_offset": 14, "end_offset": 26, "label": "MENU"}]},
        prodigy(),
        task(annotation(region(14.0, "26"))),
    ],
)
def test_every_export_gives_the_same_doc(read, record, indent):
    (doc,) = read(record, indent=indent).docs
    assert (doc.text, names(doc), doc.ents[0].label_) == (TEXT, ["lamb biryani"], "MENU")


@pytest.mark.parametrize(
    "record",
    [
        {"text": f"😍😍{TEXT}", "label": [[16, 28, "MENU"]]},
        {"text": f"😍😍{TEXT}", "label": [[18, 30, "MENU"]]},
        task(annotation(region(17, 29)), text=f"😍\r\n{TEXT}"),
        task(annotation(region(16, 28)), text=f"😍\r\n{TEXT}"),
    ],
)
def test_offsets_may_count_as_a_browser_does(read, record):
    assert names(read(record).docs[0]) == ["lamb biryani"]


@pytest.mark.parametrize(
    ("first", "second", "reason"),
    [
        (prodigy(), prodigy(TEXT + "!", answer="reject"), "answered reject"),
        (prodigy(), prodigy(TEXT + "!", _view_id="ner"), "a yes to one span"),
        (task(annotation(region())), task(text="Dal") | {"predictions": [1]}, "not annotated"),
        (task(annotation(region())), task(annotation(was_cancelled=True), text="Dal"), "skipped"),
        ({"text": TEXT, "label": [[14, 26, "MENU"]]}, {"text": "Dal", "label": []}, "no span"),
    ],
)
def test_what_is_no_gold_is_left_out_and_counted(read, first, second, reason):
    conversion = read(first, second)
    assert len(conversion.docs) == 1
    assert f"1 x {reason}" in conversion.describe()
    assert len(read(first, second, unfinished=True).docs) == 1 + (reason == "no span")


def test_annotators_who_differ(read):
    ann = annotation(region(), completed_by={"email": "ann"})
    bo = annotation(region(19, 26, words="biryani"), completed_by=2)
    with pytest.raises(InputError, match="name one with --annotator: ann, 2"):
        read(task(ann, bo))
    assert names(read(task(ann, bo), annotator="2").docs[0]) == ["biryani"]
    assert names(read(task(ann, bo | {"ground_truth": True})).docs[0]) == ["biryani"]
    assert len(read(task(ann, ann | {"completed_by": 2})).docs) == 1


def test_polarity_and_opinion_words(read):
    work = annotation(region(), region(28, 36, "Opinion", "Too oily"))
    work["result"] += [
        {"id": 0, "type": "choices", "value": {"start": 14, "end": 26, "choices": ["Negative"]}},
        {"type": "relation", "from_id": 1, "to_id": 0},
    ]
    assert get_targets(read(task(work)).docs[0]) == [Target(14, 26, "negative", ((28, 36),))]


@pytest.mark.parametrize(
    ("record", "message"),
    [
        (task(annotation(region(3, 15))), "'shared the l' at 3 to 15, in place of 'lamb biryani'"),
        ({"text": "Dal", "label": [[0, 9, "MENU"]]}, "0 to 9, in a text of 3"),
        ({"text": "Dal", "label": ["positive"]}, "a class of the whole text"),
        (task(annotation(region(None))), "null in place of an offset"),
        (prodigy(text=None), "null in place of the text"),
        ({"spans": []}, "as Prodigy exports them, found no 'text'"),
    ],
)
def test_a_bad_record_is_named(read, record, message):
    with pytest.raises(InputError, match=rf"all\.json:1: .*{message}"):
        read(record)


def test_doccanos_zip_has_a_file_for_each_annotator(tmp_path):
    with zipfile.ZipFile(tmp_path / "export.zip", "w") as file:
        for user, start in (("ann", 14), ("bo", 19)):
            file.writestr(f"{user}.jsonl", json.dumps({"text": TEXT, "label": [[start, 26, "X"]]}))
    with pytest.raises(InputError, match="--annotator: ann, bo"):
        convert(tmp_path / "export.zip")
    assert list(map(names, convert(tmp_path / "export.zip", annotator="bo").docs)) == [["biryani"]]
