import pytest

from spacy_menuner.analysis.evaluation.benchmark import CNN, TRANSFORMER, Row, markdown_table
from spacy_menuner.analysis.evaluation.speed import Timing
from support import MARKED, TEXTS, write_corpus


def cells(table):
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines()[2:]]


def test_the_benchmark_times_the_same_reviews_for_all(saved_pipeline, bert, tmp_path, menuner):
    (tmp_path / "reviews.txt").write_text("\n".join(TEXTS * 4))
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


def test_a_plot_needs_a_corpus(menuner):
    with pytest.raises(SystemExit, match="go together"):
        menuner("benchmark", "reviews.txt", "--plot", "speed.svg")
