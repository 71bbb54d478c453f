import json
from pathlib import Path

import pytest
import srsly
from spacy.vocab import Vocab

from aspect_files import asote_lines, memd_record, said
from spacy_menuner.corpus.conversion import Conversion
from spacy_menuner.corpus.docbin import read_docs, write_docs
from spacy_menuner.corpus.labels import review_hash
from spacy_menuner.training.opinions.files import MORE_WRITTEN, PUBLIC, STAND_OFF, WRITTEN
from spacy_menuner.training.workflow.starter import starter_corpus
from support import names

PASSAGE, SCORED = "Our dal came late.", "Their dal is famous."
PUBLIC_FILES = {
    "semeval": [
        ["The  dal wasn't hot!", "Great dal.", "That dal is a test of MAMS.", "A dev dal."],
        ["Sad dal."],
        asote_lines("The dal was n't hot !", ("dal", "negative", "was n't hot")),
        asote_lines("Great dal .", ("dal", "negative", "Great")),
        asote_lines("Sad dal .", ("dal", "negative", "Sad")),
    ],
    "rest16": [
        asote_lines(words, ("dal", "positive", None)) + asote_lines("No target here .")
        for words in ("THE dal WAS N'T HOT", "Some dal .", "More dal .")
    ],
    "mams": [["Plain dal.", "Sad dal"], ["Warm dal."], ["That dal is a test of MAMS"]],
    "memd": [
        json.dumps(
            [memd_record(words, ("dal", "Food#Q", None, "POS"), ("Ann", "Service#G", None, "NEG"))]
        )
        for words in ("Ann has dal", "Ann had dal", "Ann sells dal")
    ],
}


def dal(text):
    start = text.index("dal")
    return {"start": start, "end": start + 3, "sentiment": "negative", "opinions": []}


def semeval(texts):
    sentence = (
        '<sentence><text>{0}</text><aspectTerm term="dal" polarity="negative" '
        'from="{start}" to="{end}"/></sentence>'
    )
    return f"<sentences>{''.join(sentence.format(t, **dal(t)) for t in texts)}</sentences>"


def write(path, content):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(content if isinstance(content, str) else semeval(content))


@pytest.fixture
def gather(tmp_path, monkeypatch, menuner):
    """Runs the step on tiny sets, and gives its output and a reader of its corpora."""
    monkeypatch.chdir(tmp_path)
    for name, contents in PUBLIC_FILES.items():
        for path, content in zip(PUBLIC[name], contents, strict=True):
            write(f"data/{path}", content)
    write("reviews.txt", PASSAGE)
    write("data/zomato-hyderabad/reviews.txt", SCORED)
    written = [f"We got dal on day {n}. No target here." for n in range(30)]
    paths = (WRITTEN | MORE_WRITTEN).values()
    for path, texts in zip(paths, [written, ["Hello. Warm dal!"], ["Yet more dal."]], strict=True):
        write(path, "".join(json.dumps({"text": t, "dishes": [dal(t)]}) + "\n" for t in texts))
    real = {"passages-train": [PASSAGE], "yardstick-dev": [SCORED], "yardstick-test": ["Lost dal."]}
    for name, path in STAND_OFF.items():
        labels = [{"sha256": review_hash(t), "dishes": [dal(t)]} for t in real.get(name, ())]
        srsly.write_jsonl(path, labels)
    for name in ("train", "dev", "test"):
        write_docs(Path(f"{name}.spacy"), [Conversion("MENU").nlp(f"A {name} dal.")])

    def run(sets):
        own = ["train.spacy", "dev.spacy", "test.spacy", "out", "--reviews", "reviews.txt"]
        return menuner("step", "opinions", *own, "--sets", sets, "--data", "data")

    return run


def docs(name):
    return read_docs(Path(f"out/{name}.spacy"), Vocab())


def texts(name):
    return [doc.text for doc in docs(name)]


def test_no_dev_or_test_sentence_of_any_set_is_trained_on(gather):
    output = gather("all")
    train = texts("train")
    assert sum("on day" in text for text in train) == 30
    others = sorted(text for text in train if "on day" not in text)
    by_people = ["Ann has dal", "Plain dal.", "The  dal wasn't hot!"]
    assert others == sorted([PASSAGE, *3 * by_people, "Plain dal."])
    assert sorted(texts("dev")) == ["Ann had dal", "Great dal.", SCORED, "Warm dal."]
    assert {"Sad dal.", "More dal.", "Ann sells dal", SCORED} < set(texts("excluded"))
    assert "Left out 1 texts of assets/labels/yardstick-test.jsonl" in output

    (merged,) = docs("semeval-train")
    assert said(merged) == [("dal", "negative", ["wasn't hot"])]
    assert not merged.has_annotation("ENT_IOB")
    assert said(*docs("semeval-test")) == [("dal", "negative", None)]
    assert said(*docs("asote-test")) == [("dal", "negative", ["Sad"])]
    assert [len(said(*docs(f"memd-{split}"))) for split in ("train", "dev", "test")] == [2, 1, 1]
    assert names(*docs("yardstick-dev")) == ["dal"]


def test_a_folder_of_data_may_lack_a_set_until_it_is_added(gather):
    path = Path("data", PUBLIC["mams"][0])
    path.rename("aside")
    assert "Left out the set mams" in gather("all")
    assert "up to date" in gather("all")
    Path("aside").rename(path)
    gather("all")
    assert texts("mams-train") == ["Plain dal."]


def test_the_written_reviews_hold_out_a_part_which_the_starter_lacks_too(gather):
    gather("written")
    dev, train = set(texts("dev")), set(texts("train"))
    assert 0 < len(dev) < len(train) == 32 - len(dev)
    write("train.iob", "No O\ntarget O\nhere O\n. O\n\nrice B-MENU\n")
    first, *rest = sorted(text.partition(". ")[0] + "." for text in texts("written-train"))
    write("dev.iob", "".join(f"{word} B-MENU\n" for word in first.split()))
    starter = starter_corpus(Path("train.iob"), WRITTEN["written"], [Path("dev.iob")])
    assert sorted(doc.text for doc in starter) == ["No target here.", *rest, "rice"]
    assert said(starter[-1]) == [("dal", None, None)]


def test_a_recipes_own_corpus_counts_only_if_it_has_polarity(gather, menuner):
    gather("none")
    assert texts("train") == texts("dev") == texts("excluded") == []
    write("own.xml", ["My dal.", "A test dal."])
    menuner("convert", "own.xml", "train.spacy")
    gather("none")
    assert texts("train") == texts("corpus-train") == ["My dal."]
