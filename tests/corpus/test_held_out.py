import pytest
import srsly

from spacy_menuner.corpus.held_out import hashes
from spacy_menuner.corpus.reviews import ReviewSource
from spacy_menuner.errors import InputError
from support import ROOT

FIRST = "We came on a Sunday, and waited for forty long minutes outside."
SECOND = "The mutton biryani was worth it. Ann's café never lets us down!"
REVIEW = f"{FIRST}\n\n{SECOND}\nLoved it."


def kept(tmp_path, reviews, listing):
    srsly.write_jsonl(tmp_path / "reviews.jsonl", [{"text": text} for text in reviews])
    (tmp_path / "held.txt").write_text(listing)
    source = ReviewSource(tmp_path / "reviews.jsonl", held_out=str(tmp_path / "held.txt"))
    return list(source.texts())


def test_a_review_is_known_in_any_shape_and_counted(tmp_path, capsys):
    copies = [REVIEW, " ".join(REVIEW.upper().split()), SECOND, f"Hi all! {FIRST} So we left."]
    others = ["Loved it.", "The mutton biryani was worth it."]
    assert kept(tmp_path, copies + others, "\r\n".join(hashes(REVIEW))) == others
    assert "Left out 4 reviews" in capsys.readouterr().out


def test_another_file_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"held\.txt:1: expected a hash"):
        kept(tmp_path, [REVIEW], REVIEW)


def test_each_step_that_learns_from_raw_text_leaves_it_out():
    commands = srsly.read_yaml(ROOT / "project.yml")["commands"]
    lines = [line for command in commands for line in command["script"]]
    learning = [x for x in lines if x.split()[4] in ("pretrain", "mine", "label", "vectors")]
    assert learning
    for line in learning:
        assert "--held-out=${vars.held_out}" in line
        assert "opinions/excluded.spacy" in line
