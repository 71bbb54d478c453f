import pytest
from spacy.vocab import Vocab

from spacy_menuner.corpus.convert import convert
from spacy_menuner.corpus.docbin import read_docs
from spacy_menuner.corpus.gold import get_targets
from support import found

DISH, OPINION = "#T_SP=webanno.custom.Dish|", "#T_SP=webanno.custom.Opinion|"
SLOT = "ROLE_webanno.custom.Dish:said_webanno.custom.DishSaidLink|webanno.custom.Opinion"


def relation(name, features=""):
    return f"#T_RL=webanno.custom.{name}|{features}BT_webanno.custom.Dish"


@pytest.fixture
def write(tmp_path):
    def run(header, *sentences):
        """A sentence is its rows, parted by commas: each a word and its cells."""
        lines, start = ["#FORMAT=WebAnno TSV 3.3", *header, ""], 0
        for n, sentence in enumerate(sentences, 1):
            rows = [row.split() for row in sentence.split(",")]
            lines += ["", f"#Text={' '.join(row[0] for row in rows)}"]
            for i, row in enumerate(rows, 1):
                lines.append("\t".join([f"{n}-{i}", f"{start}-{start + len(row[0])}", *row]))
                start += len(row[0]) + 1
        (tmp_path / "a.tsv").write_text("\n".join(lines))
        return tmp_path / "a.tsv"

    return run


def said(doc):
    def words(extents):
        return None if extents is None else [doc.text[start:end] for start, end in extents]

    return {doc.text[t.start : t.end]: (t.polarity, words(t.opinions)) for t in get_targets(doc)}


def test_polarity_and_link_features_are_kept_and_are_no_labels(write):
    rows = r"pho Q\_1 Positive, dal NIL neg, tea * *, naan * conflict, rice * tasty"
    conversion = convert(write([DISH + "identifier|polarity"], rows))
    (doc,) = conversion.docs
    assert [label for _, _, label in found(doc)] == ["MENU"] * 5
    assert [(t.polarity, t.link, t.opinions) for t in get_targets(doc)] == [
        ("positive", "Q_1", None),
        ("negative", "NIL", None),
        *[(None, None, None)] * 3,
    ]
    assert "1 x a polarity that is not understood" in conversion.describe()


def test_a_polarity_is_the_label_if_it_is_asked_for(write):
    (doc,) = convert(write([DISH + "polarity"], "pho positive"), layer="Dish.polarity").docs
    assert found(doc) == [(0, 3, "POSITIVE")]


def test_polarity_may_have_a_layer_of_its_own(write):
    path = write([DISH + "value", "#T_SP=webanno.custom.Sentiment|value"], "pho MENU neutral")
    assert said(convert(path).docs[0]) == {"pho": ("neutral", None)}


@pytest.mark.parametrize(
    ("header", "rows"),
    [
        (
            [DISH + "value", relation("Relation", "label|")],
            "pad MENU[1] positive 1-3[2_1], thai MENU[1] _ _, so Opinion[2] _ _, "
            "good Opinion[2] _ _, tea MENU _ _",
        ),
        (
            [DISH + "value", OPINION + "polarity", relation("About")],
            "pad MENU[1] _ _, thai MENU[1] _ _, so _ positive[2] 1-1[1_2], "
            "good _ positive[2] _, tea MENU _ _",
        ),
        (
            [f"{DISH}polarity|{SLOT}", OPINION],
            "pad pos[1] why[1] 1-3[2] _, thai pos[1] why[1] 1-3[2] _, so _ _ _ *[2], "
            "good _ _ _ *[2], tea * * * _",
        ),
    ],
    ids=["one layer", "two layers, the other way", "slot"],
)
def test_each_way_to_mark_opinion_words_reads_alike(write, header, rows):
    opinions = said(convert(write(header, rows)).docs[0])
    assert opinions["pad thai"] == ("positive", ["so good"])
    assert opinions["tea"] == (None, [])


def test_opinions_that_disagree_leave_the_polarity_unknown(write):
    header = [f"{DISH}value|{SLOT}", OPINION + "polarity"]
    path = write(header, "pho MENU a;b 1-2;1-3 _, hot _ _ _ positive, oily _ _ _ negative")
    assert said(convert(path).docs[0]) == {"pho": (None, ["hot", "oily"])}


def test_other_relations_are_no_opinions(write):
    path = write([DISH + "value", relation("Coref")], "pho MENU _", "soup MENU 1-1")
    assert list(map(said, convert(path).docs)) == [{"pho": (None, None)}, {"soup": (None, None)}]


def test_an_opinion_relation_that_cannot_be_read_is_counted(write):
    conversion = convert(write([DISH + "value", relation("Opinion")], "pho MENU 1-2, hot MENU _"))
    assert said(conversion.docs[0])["pho"] == (None, None)
    assert "1 x an opinion relation" in conversion.describe()


def test_an_opinion_in_another_sentence_joins_them_and_survives_a_split(write, menuner, tmp_path):
    header = [DISH + "polarity", OPINION, relation("About")]
    rest = [f"dish{n} * _ _" for n in range(9)]
    path = write(header, "dal negative _ 3-1", "Well _ _ _", "cold _ * _", *rest)
    menuner("split", path, tmp_path / "sets")
    docs = {d.text: d for file in (tmp_path / "sets").iterdir() for d in read_docs(file, Vocab())}
    assert len(docs) == 10
    assert said(docs["dal Well cold"]) == {"dal": ("negative", ["cold"])}
