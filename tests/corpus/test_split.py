import pytest
import spacy
from spacy.training import Corpus
from spacy.vocab import Vocab

from spacy_menuner.corpus.docbin import read_docs, write_docs


def reviews(count, length):
    return [[f"dish{n}x{i}" for i in range(length)] for n in range(count)]


@pytest.fixture
def split(menuner, tmp_path):
    def run(documents, *options):
        export = tmp_path / "export"
        export.mkdir(exist_ok=True)
        for n, sentences in enumerate(documents):
            (export / f"{n}.conll").write_text("".join(f"{word} B-MENU\n\n" for word in sentences))
        printed = menuner("split", export, tmp_path / "sets", *options)
        paths = sorted((tmp_path / "sets").iterdir())
        return {p.stem: [doc.text for doc in read_docs(p, Vocab())] for p in paths}, printed

    return run


def test_documents_stay_whole_and_the_seed_decides(split):
    documents = reviews(20, 2)
    sets, printed = split(documents)
    assert all(any(set(doc) <= set(texts) for texts in sets.values()) for doc in documents)
    assert "by sentence" not in printed
    assert split(documents)[0] == sets != split(documents, "--seed", 1)[0]


def test_a_long_document_is_parted_and_said_to_be(split):
    sets, printed = split([[f"a{n}" for n in range(1000)], *reviews(2, 5)])
    assert 750 < len(sets["train"]) < 850
    assert "1 of 3 documents are parted by sentence" in printed


def test_a_folder_keeps_each_text_in_its_set_however_small_the_export_was(split):
    before = {}
    for count in (1, 3, 8, 30):
        sets, _ = split(reviews(count, 6))
        assert all(set(texts) <= set(sets[name]) for name, texts in before.items())
        before = sets
    assert 9 <= len(sets["test"]) <= 27


def test_no_earlier_test_set_is_left(split):
    split(reviews(20, 2))
    sets, _ = split(reviews(20, 2), "--test", 0)
    assert list(sets) == ["dev", "train"]
    assert sum(map(len, sets.values())) == 40


def test_the_users_own_test_set_is_neither_replaced_nor_deleted(split, tmp_path):
    mine = tmp_path / "sets/test.spacy"
    split(reviews(20, 2))
    write_docs(mine, read_docs(mine, Vocab())[:1])
    before = {path: path.read_bytes() for path in mine.parent.iterdir()}
    with pytest.raises(SystemExit, match=r"test\.spacy, and replace a file that is not an earlier"):
        split(reviews(30, 2))
    assert {path: path.read_bytes() for path in mine.parent.iterdir()} == before
    assert "left as it is" in split(reviews(30, 2), "--test", 0)[1]
    assert mine.read_bytes() == before[mine]


@pytest.mark.parametrize("name", ["train", "dev", "test"])
@pytest.mark.parametrize("test", [0, 0.1])
def test_the_input_is_not_replaced(split, menuner, tmp_path, name, test):
    split(reviews(20, 3))
    with pytest.raises(SystemExit, match="would replace the input"):
        menuner("split", tmp_path / f"sets/{name}.spacy", tmp_path / "sets", "--test", test)


def test_spacy_trains_from_a_stamped_file(split, tmp_path):
    sets, _ = split(reviews(20, 2))
    examples = Corpus(tmp_path / "sets/train.spacy")(spacy.blank("en"))
    assert [example.reference.ents[0].text for example in examples] == sets["train"]


@pytest.mark.parametrize(
    ("options", "message"),
    [([], "3 different sentences, found 2"), (["--dev", 0.9], "nothing to train on")],
)
def test_an_impossible_split_writes_nothing(split, tmp_path, options, message):
    with pytest.raises(SystemExit, match=message):
        split([["pho", "dal"], ["PHO"]], *options)
    assert not (tmp_path / "sets").exists()
