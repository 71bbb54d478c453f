import pytest
import spacy
from spacy.vocab import Vocab

from spacy_menuner.corpus.docbin import read_docs
from spacy_menuner.errors import InputError
from spacy_menuner.training.mining.lexicon import Lexicon
from spacy_menuner.training.mining.names import read_names
from support import make_examples, names, write_corpus

GOLD = ["We had the [garlic naan] and the [dal], with wine and meat."] * 3
LISTED = ["pho", "fish and chips", "wine", "peach", "meat pie"]


@pytest.mark.parametrize(
    "marked",
    [
        "We had the [Garlic Naan] and [PHO]!",
        "[Fish and chips], with the [dal].",
        "We had [peaches] and [meat pies].",
        # Beside a word that is not known to be plain, a name may be part of a longer one.
        "We had the {smoky dal} and {pho-like soup}.",
        "{Garlic}, with {dal pho}.",
        # The corpus leaves these unlabelled, whatever the list says.
        "We had wine and meat.",
        "Ramesh drove us home.",
    ],
)
def test_only_whole_known_names_are_entities(marked):
    corpus = [example.reference for example in make_examples(spacy.blank("en"), GOLD)]
    lexicon = Lexicon(corpus, dict.fromkeys(LISTED, "MENU"))
    parts = lexicon.label(marked.translate(str.maketrans("", "", "[]{}")))
    forms = {"MENU": "[{}]", None: "{{{}}}", "": "{}"}
    assert "".join(forms[label].format(text) for text, label in parts) == marked


@pytest.fixture
def mine(menuner, tmp_path):
    reviews = [f"Table {n} was loud. We had the dal, {'!' * n}" for n in range(200)]
    reviews += ["We had pho.", "The peach, with wine.", "Nothing here."]
    (tmp_path / "reviews.txt").write_text("\n".join(reviews))
    (tmp_path / "names.txt").write_text("\n".join(LISTED))
    paths = tmp_path / "reviews.txt", write_corpus(tmp_path / "train.spacy", GOLD)

    def run(*options):
        output = tmp_path / "mined.spacy"
        menuner("mine", *paths, output, "--names", tmp_path / "names.txt", *options)
        return read_docs(output, Vocab())

    return run


def test_rare_names_are_kept_and_excluded_text_is_not(mine, tmp_path):
    dev = write_corpus(tmp_path / "dev.spacy", ["the [peach] with wine"])
    docs = mine("--sentences", 12, "--exclude", dev)
    assert sorted(name for doc in docs for name in names(doc)) == ["dal"] * 11 + ["pho"]


def test_the_lists_label_must_be_the_corpuss(mine):
    with pytest.raises(SystemExit, match=r"has the labels \['MENU'\]"):
        mine("--label", "DRINK")


def test_a_list_as_people_save_it(tmp_path):
    path = tmp_path / "names.txt"
    path.write_bytes(b'\xef\xbb\xbf# soups\r\n\r\n Pho \r\n"tom  yum"\r\n')
    assert read_names(path) == ["Pho", "tom yum"]
    path.write_text("pho\ndal,4.50\n")
    with pytest.raises(InputError, match=r"names\.txt:2: expected one name"):
        read_names(path)
