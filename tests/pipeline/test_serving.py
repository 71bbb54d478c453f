import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import spacy
import torch
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc, DocBin, Span

from support import IN_PROCESSES, TEXTS, found, names, scores

REVIEWS = [*TEXTS, " ".join(TEXTS), "", "pho " * 300]


def assert_same(docs, expected):
    docs = list(docs)
    assert list(map(found, docs)) == list(map(found, expected))
    for doc, other in zip(docs, expected, strict=True):
        assert scores(doc) == pytest.approx(scores(other), abs=1e-4)


@pytest.mark.parametrize("batch_size", [2, 100])
def test_the_batch_changes_nothing(nlp, batch_size):
    assert_same(nlp.pipe(REVIEWS, batch_size=batch_size), [nlp(text) for text in REVIEWS])


def test_threads_change_nothing(nlp):
    with ThreadPoolExecutor(3) as pool:
        assert_same(pool.map(nlp, REVIEWS * 6), [nlp(text) for text in REVIEWS] * 6)


def test_processes_change_nothing(saved_pipeline):
    command = [sys.executable, "-c", IN_PROCESSES, saved_pipeline, *TEXTS]
    subprocess.run(command, check=True, timeout=240)


def test_a_long_review_is_read_to_its_end(nlp):
    assert names(nlp(" ".join([TEXTS[0]] * 1200))) == ["garlic naan", "dal"] * 1200


def test_a_long_review_without_stops_is_read_to_its_end(nlp):
    assert "mango lassi" in names(nlp("the room was loud " * 600 + "Try the mango lassi!"))[-1:]


@pytest.mark.parametrize(
    "text",
    [
        "Try the mango lassi😍!",
        "Try the \u200bmango lassi\u200b!",
        "Try the   mango lassi\t!",
        f"https://example.com/{'a1-' * 1000}\nTry the mango lassi!",
    ],
)
def test_marks_around_a_dish_stay_out_of_it(nlp, text):
    assert names(nlp(text))[-1] == "mango lassi"


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(["pho", "garlic", "naan", " ", "\n", "\u200b", "."]) | st.text()))
def test_any_text_gives_trimmed_entities_with_scores(nlp, parts):
    doc = nlp(" ".join(parts))
    assert all(token.ent_iob_ for token in doc)
    assert all(name == name.strip() for name in names(doc))
    assert all(0 < score <= 1 for score in scores(doc))


def test_a_threshold_drops_the_entities_below_it(nlp, saved_pipeline):
    doc = nlp(TEXTS[0])
    low, high = sorted(doc.ents, key=lambda entity: entity._.menu_score)
    setting = "components.menu_ner.threshold"
    strict = spacy.load(saved_pipeline, config={setting: sum(scores(doc)) / 2})
    assert low._.menu_score < high._.menu_score
    assert names(strict(TEXTS[0])) == [high.text]
    with pytest.raises(ValueError, match="from 0 to 1"):
        spacy.load(saved_pipeline, config={setting: 80})


def test_missing_tags_are_an_error(nlp):
    with nlp.select_pipes(disable="tagger"), pytest.raises(ValueError, match=r"no token\.tag"):
        nlp(TEXTS[0])


def test_tags_of_another_scheme_are_an_error(nlp):
    doc = Doc(nlp.vocab, ["I", "love", "dal"], tags=["PRON", "VERB", "NOUN"])
    with pytest.raises(ValueError, match="another set"):
        nlp.get_pipe("menu_ner")(doc)


def test_a_finished_doc_holds_only_its_scores(nlp):
    doc = nlp(TEXTS[0])
    assert doc.tensor.size == 0
    assert set(doc.user_data.values()) == {*scores(doc), "MENU"}
    assert scores(Doc(nlp.vocab).from_bytes(doc.to_bytes())) == scores(doc)


def test_a_relabelled_span_has_no_score(nlp):
    doc = nlp(TEXTS[0])
    first, second = doc.ents
    doc.ents = [Span(doc, first.start, first.end, "BREAD"), second]
    assert scores(doc) == [None, second._.menu_score]
    assert doc[second.start : second.end]._.menu_score == second._.menu_score > 0


def test_scores_are_read_from_a_docbin_in_a_new_process(nlp, tmp_path):
    doc = nlp(TEXTS[0])
    DocBin(docs=[doc], store_user_data=True).to_disk(tmp_path / "docs.spacy")
    code = """
import sys, spacy
docs = spacy.tokens.DocBin().from_disk(sys.argv[1]).get_docs(spacy.blank("en").vocab)
print([dish._.menu_score for doc in docs for dish in doc.ents])
"""
    printed = subprocess.check_output([sys.executable, "-c", code, tmp_path / "docs.spacy"])
    assert printed.decode().strip() == str(scores(doc))


def test_a_missing_tagger_is_found_by_analysis(saved_pipeline):
    nlp = spacy.load(saved_pipeline, exclude=["tagger"])
    assert nlp.analyze_pipes()["problems"] == {"menu_ner": ["token.tag"]}


def test_torch_is_never_asked_for_doubles(nlp):
    """Apple's MPS has none."""
    kinds = set()

    class Recording(torch.overrides.TorchFunctionMode):
        def __torch_function__(self, function, types, arguments=(), keywords=None):
            result = function(*arguments, **(keywords or {}))
            kinds.add(getattr(result, "dtype", None))
            return result

    with Recording():
        assert nlp(TEXTS[0]).ents
    assert torch.float32 in kinds and torch.float64 not in kinds
