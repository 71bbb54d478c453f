import pytest
import spacy

import plain_sentiment  # noqa: F401
from spacy_menuner.analysis.evaluation import benchmark, peers, sameness, speed, target_passes
from spacy_menuner.analysis.evaluation.speed import Setting, Timing
from spacy_menuner.analysis.evaluation.speed_table import (
    CNN,
    TRANSFORMER,
    Row,
    markdown_table,
    median_row,
)
from spacy_menuner.corpus.reviews import ReviewSource
from spacy_menuner.runtime.encoder import Int8Encoder
from support import MARKED, TEXTS, write_corpus


def cells(table):
    lines = table.partition("\n\n")[0].splitlines()
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines[2:]]


@pytest.fixture
def timed(monkeypatch):
    """The timings, all made in this process. tests/test_slim.py starts the real ones."""
    timings = []

    def here(function, *arguments):
        result = function(*arguments)
        timings.extend([result] * isinstance(result, Timing))
        return result

    monkeypatch.setattr(benchmark, "in_new_process", here)
    monkeypatch.setattr(benchmark, "cold_seconds", lambda model: (2.0, 1.0))
    monkeypatch.setattr(benchmark, "describe_environment", str)
    for module in (speed, sameness):
        monkeypatch.setattr(module, "limit_threads", lambda count: None)
    return timings


def test_the_benchmark_times_the_same_reviews_for_all(
    saved_pipeline, bert, tmp_path, menuner, timed
):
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
    assert f"{TRANSFORMER} was quickest, and is timed, with batch size 128, padded tokens" in table
    assert f"{name} on {corpus}: " in table
    assert CNN in (tmp_path / "speed.svg").read_text()


def test_a_peer_gets_its_quickest_batch_and_threads(bert, tmp_path, monkeypatch):
    threads = []

    def seconds(nlp, texts):
        return abs(nlp.get_pipe("transformer").cfg["max_batch_items"] - 512) + abs(
            threads[-1] - 4
        ), 0

    monkeypatch.setattr(speed, "limit_threads", threads.append)
    monkeypatch.setattr(peers, "thread_limit", lambda: 8)
    monkeypatch.setattr(peers, "seconds_to_pipe", seconds)
    (tmp_path / "reviews.txt").write_text(TEXTS[0])
    reviews = ReviewSource(tmp_path / "reviews.txt")
    assert peers.save_peer(tmp_path / "peer", str(bert), reviews, 1) == Setting(128, 512, 4)


def test_an_answer_that_depends_on_its_batch_is_counted(tmp_path, monkeypatch, timed):
    class FirstOnly:
        def __call__(self, text):
            return ruled(text)

        def pipe(self, texts, **_):
            return [ruled(texts[0]), *map(ruled.make_doc, texts[1:])]

    ruled = spacy.blank("en")
    ruled.add_pipe("entity_ruler").add_patterns([{"label": "MENU", "pattern": "dal"}])
    monkeypatch.setattr(sameness, "load_pipeline", lambda _: FirstOnly())
    (tmp_path / "reviews.txt").write_text("Good dal\nCold dal\nMore dal")
    assert sameness.describe_sameness("m", ReviewSource(tmp_path / "reviews.txt"), 9).endswith(
        "1 in other batches, 1 from two threads, 1 alone on one thread, 3 in two processes."
    )


def test_rounds_give_the_median_of_each_figure():
    rounds = [Row("m", Timing(5, x, median_ms=y)) for x, y in [(1.0, 5.0), (9.0, 7.0), (2.0, 9.0)]]
    assert median_row(rounds) == Row("m", Timing(5, 2.0, median_ms=7.0))


def test_the_ratio_to_the_cnn_is_on_the_same_reviews():
    speeds = [(TRANSFORMER, 1, 10), (CNN, 1, 100), (CNN, 10, 200), ("ours", 10, 500)]
    table = markdown_table([Row(name, Timing(*timing)) for name, *timing in speeds])
    assert cells(table)[-1][:5] == ["ours", "10", "500", "50.0", "2.50"]


def test_each_later_component_has_its_row(nlp, bert, tmp_path, menuner, monkeypatch, timed):
    nlp.add_pipe("plain_sentiment")
    nlp.add_pipe("sentencizer")
    nlp.to_disk(tmp_path / "m")
    (tmp_path / "reviews.txt").write_text("\n".join(TEXTS))
    monkeypatch.chdir(tmp_path)
    options = "--model", "m", "--peer-encoder", bert, "--no-spacy-peers"
    table = menuner("benchmark", "reviews.txt", *options)
    assert "| words a CPU second | x names alone | median ms |" in table
    whole, names, judged, more_names, more, *_ = timed
    assert (names.later, judged.later) == ((), ("plain_sentiment",))
    assert [(row[0], row[4]) for row in cells(table)] == [
        (f"{bert}, one pass for each target", ""),
        ("m, names alone", "1.00"),
        ("m, up to plain_sentiment", f"{judged.words_per_second / names.words_per_second:.2f}"),
        ("m", f"{whole.words_per_second / names.words_per_second:.2f}"),
        ("m, names alone", "1.00"),
        ("m", f"{more.words_per_second / more_names.words_per_second:.2f}"),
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
    (tmp_path / "reviews.txt").write_text("\n".join([speed.WARM_UP[0]] * 3))
    encoded, encode = [], Int8Encoder.encode
    monkeypatch.setattr(speed, "load_pipeline", lambda *_, **__: nlp)
    monkeypatch.setattr(Int8Encoder, "encode", lambda *a, **k: encoded.append(1) or encode(*a, **k))
    speed.forget()
    assert speed.time_pipeline("m", ReviewSource(tmp_path / "reviews.txt"), 3, True).reviews == 1
    # To warm up, in a batch, and by itself.
    assert len(encoded) == 3


def test_a_plot_needs_a_corpus(menuner):
    with pytest.raises(SystemExit, match="needs a --corpus"):
        menuner("benchmark", "reviews.txt", "--plot", "speed.svg")
