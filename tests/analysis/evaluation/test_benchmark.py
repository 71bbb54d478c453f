import pytest
import spacy

import plain_sentiment  # noqa: F401
from spacy_menuner.analysis.evaluation import benchmark, speed, target_passes
from spacy_menuner.analysis.evaluation.benchmark import CNN, TRANSFORMER, Row, markdown_table
from spacy_menuner.analysis.evaluation.speed import Timing
from spacy_menuner.corpus.reviews import ReviewSource
from spacy_menuner.runtime.encoder import Int8Encoder
from support import MARKED, TEXTS, write_corpus


def cells(table):
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines()[2:]]


def test_the_benchmark_times_the_same_reviews_for_all(saved_pipeline, bert, tmp_path, menuner):
    (tmp_path / "reviews.txt").write_text(
        "\n".join(f"{n} {text}" for n in range(4) for text in TEXTS)
    )
    corpus = write_corpus(tmp_path / "test.spacy", MARKED)
    table = menuner(
        *("benchmark", tmp_path / "reviews.txt", "--model", saved_pipeline, "--count", 3),
        *("--peer-encoder", bert, "--corpus", corpus, "--plot", tmp_path / "speed.svg"),
    )
    name = str(saved_pipeline)
    assert [row[:2] for row in cells(table)] == [
        *([TRANSFORMER, "3"], [CNN, "3"], [CNN, "30"]),
        *([name, "3"], [name, "30"], [f"{name}, encoder alone", "3"]),
    ]
    assert CNN in (tmp_path / "speed.svg").read_text()


def test_the_ratio_to_the_cnn_is_on_the_same_reviews():
    speeds = [(TRANSFORMER, 1, 10), (CNN, 1, 100), (CNN, 10, 200), ("ours", 10, 500)]
    table = markdown_table([Row(name, Timing(*timing)) for name, *timing in speeds])
    assert cells(table)[-1][:5] == ["ours", "10", "500", "50.0", "2.50"]


def test_each_later_component_has_its_row(nlp, bert, tmp_path, menuner, monkeypatch):
    nlp.add_pipe("plain_sentiment")
    nlp.add_pipe("sentencizer")
    nlp.to_disk(tmp_path / "m")
    (tmp_path / "reviews.txt").write_text("\n".join(TEXTS))
    timed = []

    def here(function, *arguments):
        timed.append(function(*arguments))
        return timed[-1]

    monkeypatch.setattr(benchmark, "in_new_process", here)
    monkeypatch.chdir(tmp_path)
    options = "--model", "m", "--peer-encoder", bert, "--no-spacy-peers"
    table = menuner("benchmark", "reviews.txt", *options)
    assert "| words a second | x names alone | median ms |" in table
    whole, names, judged, *_ = timed
    assert (names.later, judged.later) == ((), ("plain_sentiment",))
    assert [(row[0], row[3]) for row in cells(table)] == [
        (f"{bert}, one pass for each target", ""),
        ("m, names alone", "1.00"),
        ("m, up to plain_sentiment", f"{judged.words_per_second / names.words_per_second:.2f}"),
        ("m", f"{whole.words_per_second / names.words_per_second:.2f}"),
        ("m", ""),
        ("m, encoder alone", ""),
    ]


def test_a_sample_of_the_targets_stands_for_all(tmp_path, monkeypatch):
    nlp = spacy.blank("en")
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "MENU", "pattern": "dal"}])
    (tmp_path / "reviews.txt").write_text("\n".join(f"Table {n}! Good dal." for n in range(10)))
    timed = []
    monkeypatch.setattr(target_passes, "load_pipeline", lambda _: nlp)
    monkeypatch.setattr(target_passes, "_TIMED_PAIRS", 4)
    monkeypatch.setattr(target_passes, "_seconds_to_classify", lambda p, _: timed.extend(p) or 4)
    timing = target_passes.time_target_passes("m", ReviewSource(tmp_path / "reviews.txt"), 99, "")
    assert timed == [("Good dal.", "dal")] * 4
    assert timing.words_per_second == 40 / 10


def test_no_timing_is_answered_from_kept_vectors(release, tmp_path, monkeypatch):
    nlp = spacy.load(release / "student")
    nlp.add_pipe("menu_ner", name="second", source=spacy.load(release / "student"))
    (tmp_path / "reviews.txt").write_text("\n".join([speed._WARM_UP[0]] * 3))
    encoded, encode = [], Int8Encoder.encode
    monkeypatch.setattr(speed, "load_pipeline", lambda *_, **__: nlp)
    monkeypatch.setattr(Int8Encoder, "encode", lambda *a, **k: encoded.append(1) or encode(*a, **k))
    speed.forget()
    assert speed.time_pipeline("m", ReviewSource(tmp_path / "reviews.txt"), 3, True).reviews == 1
    # To warm up, in a batch, and by itself.
    assert len(encoded) == 3


def test_a_plot_needs_a_corpus(menuner):
    with pytest.raises(SystemExit, match="go together"):
        menuner("benchmark", "reviews.txt", "--plot", "speed.svg")
