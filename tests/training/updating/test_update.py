import pytest
import spacy
import srsly
from spacy.training import Example

from spacy_menuner.corpus.docbin import write_docs
from spacy_menuner.training.export.optimize import to_int8
from spacy_menuner.training.updating import run
from support import JUDGED, MARKED, TEXTS, found, judged_doc, model_config, unmark, write_corpus

CORRECTED = [
    "We loved the garlic [naan] and the [dal].",
    "[Service] was slow and the room was loud.",
    "My son only ate [tacos] and rice.",
    "Try the [mango lassi|DRINK]!",
]


def follows(nlp, marked):
    return [text for text, spans in map(unmark, marked) if found(nlp(text)) != spans] == []


@pytest.mark.parametrize("kind", ["float", "gated", "student"])
def test_corrections_hold_and_the_rest_stays(kind, release, menuner, tmp_path):
    """The release's pipelines are in format 1."""
    old = spacy.load(release / kind)
    corrections = write_corpus(tmp_path / "corrected.spacy", CORRECTED)
    output = menuner("update", release / kind, corrections, tmp_path / "new")
    assert "names: 4 of 4 corrections hold" in output, output
    assert "too few to hold some back" in output
    new = spacy.load(tmp_path / "new")
    assert new.pipe_labels["menu_ner"] == ["MENU", "DRINK"]
    assert follows(new, CORRECTED)
    assert all(found(new(TEXTS[n])) == found(old(TEXTS[n])) for n in (1, 5, 6))
    # The release would load format 1, and give the answers of before.
    assert srsly.read_json(tmp_path / "new/menu_ner/cfg")["format"] == 2


def test_a_second_update_and_int8_keep_the_first(saved_pipeline, menuner, tmp_path):
    menuner(
        "update", saved_pipeline, write_corpus(tmp_path / "a.spacy", CORRECTED[:2]), tmp_path / "a"
    )
    menuner(
        "update", tmp_path / "a", write_corpus(tmp_path / "b.spacy", CORRECTED[2:]), tmp_path / "b"
    )
    nlp = spacy.load(tmp_path / "b")
    assert follows(nlp, CORRECTED)
    assert follows(to_int8(nlp), CORRECTED)
    assert nlp.meta["recipe"] == "not stated, updated"


def test_a_gate_that_would_hide_a_correction_opens(release):
    nlp = spacy.load(release / "gated", config={"components.menu_ner.model.gate.threshold": 0.9999})
    assert not nlp(TEXTS[2]).ents
    outcome = run.update(nlp, [judged_doc(nlp, TEXTS[2], [("Service", None, [])])])
    assert follows(nlp, CORRECTED[1:2])
    assert "The gate would hide" in str(outcome)


def test_polarity_and_opinion_words_are_learned_and_halves_are_scored(nlp, bert, menuner, tmp_path):
    model = {"encoder": model_config(bert)["features"]["encoder"], "width": 32}
    docs = [judged_doc(nlp, text, gold) for text, gold in JUDGED]
    judge = nlp.add_pipe("menu_sentiment", config={"model": model})
    spacy.util.fix_random_seed(0)
    judge.initialize(lambda: [Example(doc, doc) for doc in docs])
    to_int8(nlp).to_disk(tmp_path / "old")
    write_docs(tmp_path / "corrected.spacy", docs[:2] * 5)
    output = menuner("update", tmp_path / "old", tmp_path / "corrected.spacy", tmp_path / "new")
    assert "only the other half:\n  F1 of names: 100.0 before, 100.0 after" in output
    for text, gold in JUDGED[:2]:
        dishes = spacy.load(tmp_path / "new")(text).ents
        said = [(d.text, d._.menu_sentiment, [o.text for o in d._.menu_opinions]) for d in dishes]
        assert said == gold


def test_held_back_texts_are_not_taught_while_they_are_scored(nlp):
    texts = ["We will not be back."] * 5 + ["Service was slow and the room was loud."] * 5
    words = ["back"] * 5 + ["room"] * 5
    docs = [judged_doc(nlp, t, [(word, None, [])]) for t, word in zip(texts, words, strict=True)]
    outcome = run.update(nlp, docs)
    assert outcome.after.scores() == {"F1 of names": 100}
    assert outcome.untaught.scores() == {"F1 of names": 0}


def test_corrections_may_only_unmark(saved_pipeline, menuner, tmp_path):
    (tmp_path / "a.iob").write_text("Tacos O\nwere O\ngreat O\n")
    (tmp_path / "raw.txt").write_text("\n".join(["Tacos were great", *TEXTS[:7]]))
    raw = "--reviews", tmp_path / "raw.txt"
    output = menuner("update", saved_pipeline, tmp_path / "a.iob", tmp_path / "new", *raw)
    assert "names: 1 of 1 corrections hold" in output
    assert follows(spacy.load(tmp_path / "new"), ["Tacos were great", *MARKED[:3]])


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("rulings.csv", "mention,dish\nZomato,no dish\n", "rulings for the linker"),
        ("rulings.tsv", "Mention\tDish\r\nZomato\tno dish\r\n", "rulings for the linker"),
        ("rulings.jsonl", '{"mention": "Zomato", "dish": "no dish"}\n', "rulings for the linker"),
        ("empty.iob", "\n", "empty.iob"),
        ("food.iob", "tacos B-FOOD\n\ndal B-FOOD\n\npho B-FOOD\n", "rename the label to MENU"),
        ("lost.iob", "Tacos O\nwere O\ngreat O\n. O\n\n" * 10, "mark nothing"),
        ("long.iob", ("a O\n" * 20 + "\n") * 3, "has 60 words"),
    ],
    ids=lambda value: value.split("\n")[0],
)
def test_what_would_teach_the_wrong_thing_is_refused(
    name, content, message, saved_pipeline, menuner, tmp_path, monkeypatch
):
    monkeypatch.setattr("spacy_menuner.training.updating.corrections.MAX_WORDS", 50)
    (tmp_path / name).write_text(content)
    with pytest.raises(SystemExit, match=message):
        menuner("update", saved_pipeline, tmp_path / name, tmp_path / "new")
    assert not (tmp_path / "new").exists()
