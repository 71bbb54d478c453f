import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

from spacy_menuner.corpus.convert import convert
from spacy_menuner.corpus.parts import Part, to_doc
from spacy_menuner.corpus.webanno.writer import webanno_lines
from spacy_menuner.errors import InputError
from support import found, names

HEADER = "#FORMAT=WebAnno TSV 3.3\n#T_SP=webanno.custom.Menu|value\n\n\n"
NAAN = "#Text=Garlic naan!\n1-1 0-6 Garlic Dish[1]\n1-2 7-11 naan Dish[1]\n1-3 11-12 ! _\n"
PHO = "#Text=pho\n1-1 0-3 pho Dish\n"
ENGLISH = spacy.blank("en")


def tsv(body, header=HEADER):
    """Rows are typed with spaces, for the eye."""
    lines = body.split("\n")
    return header + "\n".join(x if x.startswith("#") else x.replace(" ", "\t") for x in lines)


@pytest.fixture
def read(tmp_path):
    def run(text, **options):
        (tmp_path / "a.tsv").write_bytes(text.encode())
        return convert(tmp_path / "a.tsv", **options)

    return run


def test_a_windows_file_reads_as_a_clean_one(read):
    (doc,) = read("\ufeff" + tsv(NAAN).replace("\n", "\t\r\n")).docs
    assert (doc.text, found(doc)) == ("Garlic naan!", [(0, 11, "DISH")])


def test_spaces_after_a_row_are_no_column(read):
    (doc,) = read(tsv(NAAN).replace("]\n", "]\t  \n")).docs
    assert found(doc) == [(0, 11, "DISH")]


def test_offsets_after_emoji_sub_tokens_and_escapes(read):
    body = "#Text=😍  tacos\\\\\n1-1 0-2 😍 _\n1-2 4-10 tacos\\ _\n1-2.1 4-8 taco a\\_b\n"
    (doc,) = read(tsv(body)).docs
    assert (doc.text, found(doc)) == ("😍  tacos\\", [(3, 7, "A_B")])


def test_a_span_across_sentences_joins_them(read):
    body = "#Text=Dr.\n1-1 0-3 Dr. Dish[1]\n\n#Text=Pepper\n2-1 4-10 Pepper Dish[1]\n"
    assert [names(doc) for doc in read(tsv(body)).docs] == [["Dr. Pepper"]]


def test_odd_spans_are_reported_and_none_becomes_outside(read):
    conversion = read(
        tsv(
            "#Text=hot butter chicken tea\n1-1 0-3 hot Dish[1]\n1-2 4-10 butter Dish[1]|Dish[2]\n"
            "1-3 11-18 chicken Dish[2]\n1-4 19-22 tea *\n1-4.1 19-19  Dish\n"
        )
    )
    (doc,) = conversion.docs
    assert [(t.ent_iob_, t.ent_type_) for t in doc] == [
        ("", ""),
        ("B", "DISH"),
        ("I", "DISH"),
        ("B", "MENU"),
    ]
    assert {repair: lines for (repair, _), lines in conversion.repairs.items()} == {
        "a span that overlaps a longer or earlier one was dropped": [6],
        "a span with no label was given MENU": [9],
        "a span with no text was dropped": [10],
    }


def test_one_of_several_layers_must_be_named(read):
    header = HEADER.replace("value\n", "value\n#T_SP=webanno.custom.Mood|value\n")
    text = tsv("#Text=good pho\n1-1 0-4 good _ Glad\n1-2 5-8 pho Dish _\n", header)
    with pytest.raises(InputError, match=r"--layer: Menu\.value, Mood\.value"):
        read(text)
    assert names(read(text, layer="menu").docs[0]) == ["pho"]


@pytest.mark.parametrize("layer", [None, "Menu", "Menu.spicy"])
def test_a_boolean_is_no_label(read, layer):
    text = tsv(
        "#Text=pho dal\n1-1 0-3 pho true\n1-2 4-7 dal false\n", HEADER.replace("value", "spicy")
    )
    assert found(read(text, layer=layer).docs[0]) == [(0, 3, "MENU"), (4, 7, "MENU")]


def test_a_dish_that_only_another_layer_marks_is_unknown(read):
    header = HEADER.replace("value\n", "value\n#T_SP=ner.type.NamedEntity|value\n")
    body = "#Text=pho dal Ann\n1-1 0-3 pho * MENU\n1-2 4-7 dal _ MENU\n1-3 8-11 Ann _ PER\n"
    conversion = read(tsv(body, header), layer="Menu")
    assert [token.ent_iob_ for token in conversion.docs[0]] == ["B", "", "O"]
    assert "1 x a span of another layer was made unknown" in conversion.describe()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (tsv(NAAN.replace("7-11", "6-10")), r"a\.tsv:7: #Text= does not have 'naan'"),
        (tsv(NAAN.replace("! _", "!")), r"a\.tsv:8: expected 1 columns"),
        (tsv(NAAN + "\n#Text=More"), "ends before the rows"),
        (tsv(NAAN.partition("1-2")[0]), "ends before the rows"),
        (tsv(NAAN) + tsv(PHO), r"a\.tsv:9: a second file"),
        ("# webanno.custom.Menu | value\n\n#id=1\n", "TSV 2; export again"),
    ],
)
def test_a_bad_file_is_named_with_its_line(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


words = st.text("abé😍\\_|*[]#;->.", min_size=1, max_size=4)
gaps = st.sampled_from([" ", "  ", "\n", "\n\n", "\t", "\r\n", "\xa0", " \n "])
labels = st.sampled_from(["", "MENU", "A|B_[1]", "*"])
stretches = st.builds(Part, words | st.tuples(words, gaps, words).map("".join), labels)
reviews = st.lists(st.tuples(gaps, stretches), max_size=5)


@given(st.lists(reviews, min_size=1, max_size=3))
def test_text_and_spans_survive_a_round_trip(tmp_path_factory, drawn):
    docs = [
        to_doc(ENGLISH, [Part("pho", "MENU"), *(p for gap, x in rest for p in (Part(gap, ""), x))])
        for rest in drawn
    ]
    path = tmp_path_factory.mktemp("tsv") / "a.tsv"
    path.write_bytes("\n".join(webanno_lines(docs)).encode())
    assert [(d.text, found(d)) for d in convert(path).docs] == [(d.text, found(d)) for d in docs]
