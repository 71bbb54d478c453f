import pytest
from spacy.vocab import Vocab

from spacy_menuner.corpus.docbin import read_docs


@pytest.fixture
def split(menuner, tmp_path):
    def run(documents, *options):
        export = tmp_path / "export"
        export.mkdir(exist_ok=True)
        for n, sentences in enumerate(documents):
            (export / f"{n}.conll").write_text("".join(f"{word} B-MENU\n\n" for word in sentences))
        printed = menuner("split", export, tmp_path / "sets", *options)
        paths = (tmp_path / f"sets/{name}.spacy" for name in ("train", "dev", "test"))
        return [[doc.text for doc in read_docs(path, Vocab())] for path in paths], printed

    return run


def test_documents_stay_whole_and_the_seed_decides(split):
    documents = [[f"a{n}", f"b{n}"] for n in range(20)]
    sets, printed = split(documents)
    assert [len(texts) for texts in sets] == [32, 4, 4]
    assert all(any(set(document) <= set(texts) for texts in sets) for document in documents)
    assert "Warning" not in printed
    assert split(documents)[0] == sets != split(documents, "--seed", 1)[0]


def test_a_sentence_in_two_sets_is_warned_of(split):
    _, printed = split([["pho", "a"], ["PHO", "b"], ["Pho", "c"]])
    assert "1 sentences are in both train and dev" in printed


def test_one_document_is_split_by_sentence(split):
    sets, printed = split([[f"a{n}" for n in range(10)]])
    assert [len(texts) for texts in sets] == [8, 1, 1]
    assert "by sentence" in printed
