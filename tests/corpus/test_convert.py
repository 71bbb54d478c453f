import gzip

import pytest
from spacy.vocab import Vocab

from spacy_menuner.corpus.convert import convert
from spacy_menuner.corpus.docbin import read_docs
from spacy_menuner.corpus.spacing import restore_spaces, unescape
from spacy_menuner.errors import InputError
from support import found, names

WORDS = ["#1", "is", "garlic", "naan", "bread", "dal", "."]
SCHEMES = {
    "IOB2": "O O B-MENU I-MENU I-MENU B-MENU O",
    "IOB1": "O O I-MENU I-MENU I-MENU B-MENU O",
    "BIOES": "O O B-MENU I-MENU E-MENU S-MENU O",
    "bare": "O O B I I B O",
    "lower case": "o o b-menu i-Menu i-menu b-menu o",
}


def read(tmp_path, text):
    path = tmp_path / "corpus.iob"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return convert(path)


@pytest.mark.parametrize("scheme", SCHEMES)
@pytest.mark.parametrize("row", ["{} {}", "{}\tNN\t{}", "{}  NN  B-NP  {}  "])
def test_every_scheme_and_layout_gives_the_same_doc(tmp_path, scheme, row):
    lines = map(row.format, WORDS, SCHEMES[scheme].split())
    (doc,) = read(tmp_path, "\n".join(lines)).docs
    assert doc.text == "#1 is garlic naan bread dal."
    assert found(doc) == [(6, 23, "MENU"), (24, 27, "MENU")]
    assert doc[0].tag_ == ("NN" if "NN" in row else "")


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_bom_document_marks_comments_and_blank_lines_are_no_words(tmp_path, ending):
    lines = ["\ufeff-DOCSTART- -X- -X- O", "", "# text = dal", "dal B", "", " ", "", "# O", "pho B"]
    assert [doc.text for doc in read(tmp_path, ending.join(lines)).docs] == ["dal", "# pho"]


@pytest.mark.parametrize(
    ("tokens", "name"),
    [
        ("lamb biryani.", "lamb biryani"),
        ('("lamb biryani"),', "lamb biryani"),
        ("dal!!", "dal"),
        ("B.L.T.", "B.L.T."),
        ("dal (veg),", "dal (veg)"),
    ],
)
def test_punctuation_on_an_entitys_edge_is_parted_from_it(tmp_path, tokens, name):
    rows = map("{} {}".format, tokens.split(), "BI")
    conversion = read(tmp_path, "\n".join(["Had O", *rows, "Yes O"]))
    (doc,) = conversion.docs
    assert (doc.text, names(doc)) == (f"Had {tokens} Yes", [name])
    assert len(conversion.repairs) == (tokens != name)


def test_marks_that_are_tokens_keep_their_tags(tmp_path):
    assert names(read(tmp_path, '" B\ndal I\n. I\n" I').docs[0]) == ['"dal."']


@pytest.mark.parametrize("middle", ["", "-X- _ ", "NN B-NP "])
def test_a_label_may_hold_a_space(tmp_path, middle):
    text = f"pad {middle}B-Menu Item\nthai {middle}I-Menu Item\nrocks {middle}O"
    (entity,) = read(tmp_path, text).docs[0].ents
    assert (entity.text, entity.label_) == ("pad thai", "MENU ITEM")


def test_a_token_may_hold_a_space_between_tabs(tmp_path):
    (doc,) = read(tmp_path, "pad thai\tB-MENU\nrocks\tO\n").docs
    assert [token.text for token in doc] == ["pad thai", "rocks"]
    assert names(doc) == ["pad thai"]


@pytest.mark.parametrize(
    ("tokens", "text"),
    [
        ("I did n't like it , it 's cold !", "I didn't like it, it's cold!"),
        ("naan -LRB- garlic ) was $ 3 , 20 % off", "naan (garlic) was $3, 20% off"),
        ("the `` best '' dal", 'the "best" dal'),
        ("stir - fry", "stir - fry"),
        ('a 12 " pizza', 'a 12 " pizza'),
    ],
)
def test_spacing_is_restored_where_it_is_certain(tokens, text):
    words = [unescape(word) for word in tokens.split()]
    spaces = restore_spaces(words)
    assert "".join(word + " " * space for word, space in zip(words, spaces, strict=True)) == text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("dal B\nrice\n", r"corpus.iob:2: expected 2 to 4 columns"),
        ("dal B\npad thai B\n", r"corpus.iob:2: .*needs tabs"),
        ("dal B\n\nrice MENU\n", r"corpus.iob:3: expected a tag"),
        (b"dal B\ncr\xeape B\n", r"corpus.iob:2: not UTF-8"),
        ("dal B\n" + "x" * 1_000_001, r"corpus.iob:2: .*over the limit"),
        ("good O\nfood O\n", "no entity.* a custom layer needs the WebAnno TSV 3 export"),
        ("", "no entity"),
    ],
    ids=range(7),
)
def test_bad_input_is_named(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text)


def test_the_command_counts_sentences_entities_and_repairs(tmp_path, menuner):
    source = tmp_path / "in.iob.gz"
    source.write_bytes(gzip.compress(b"dal B-MENU\n\ngood O\npho I-MENU\n"))
    output = menuner("convert", source, tmp_path / "out.spacy")
    assert "2 sentences, 2 entities (MENU 2), 1 repairs" in output
    assert "line 4" in output
    assert list(map(names, read_docs(tmp_path / "out.spacy", Vocab()))) == [["dal"], ["pho"]]


def test_a_failed_command_keeps_the_earlier_output(tmp_path, menuner):
    (tmp_path / "in.iob").write_text("dal B\nrice\n")
    (tmp_path / "out.spacy").write_text("earlier")
    with pytest.raises(SystemExit, match=r"in\.iob:2"):
        menuner("convert", tmp_path / "in.iob", tmp_path / "out.spacy")
    assert (tmp_path / "out.spacy").read_text() == "earlier"
