import pytest
import spacy

from spacy_menuner.analysis.evaluation.difference import f1_difference
from spacy_menuner.analysis.evaluation.scores import Comparison, Mention
from support import write_corpus

DAL = Mention(0, 3, "MENU")


def comparisons(right, wrong):
    found = [DAL] * right + [Mention(0, 2, "MENU")] * wrong
    return [Comparison("dal", {DAL}, {mention: None}) for mention in found]


def test_the_interval_is_that_of_the_texts_that_changed():
    points, low, high = f1_difference(comparisons(500, 500), comparisons(600, 400))
    margin = 100 * 1.96 * (0.1 * 0.9 / 1000) ** 0.5
    assert (points, low, high) == pytest.approx((10, 10 - margin, 10 + margin), abs=0.2)
    assert f1_difference(comparisons(5, 5), comparisons(5, 5)) == (0, 0, 0)


def test_the_page_shows_only_disagreements_and_as_text(menuner, tmp_path):
    for name, dishes in {"one": ["dal", "tea"], "other": ["dal", "green tea"]}.items():
        nlp = spacy.blank("en")
        nlp.add_pipe("entity_ruler").add_patterns([{"label": "MENU", "pattern": d} for d in dishes])
        nlp.to_disk(tmp_path / name)
    corpus = write_corpus(tmp_path / "dev.spacy", ["Lovely [dal].", "<b>Weak</b> [green tea]."])
    page = tmp_path / "page.html"
    output = menuner("compare", tmp_path / "one", tmp_path / "other", corpus, "--page", page)
    assert "+50.00 (+0.00 to +100.00)" in output
    html = page.read_text()
    assert f"Better with {tmp_path / 'other'} (1)" in html
    assert 'Weak&lt;/b&gt; green <mark title="MENU" class="wrong">tea</mark>' in html
    assert "Lovely" not in html
