import pickle

import numpy
import pytest
import spacy
import torch
from spacy.cli.train import train
from spacy.vectors import Vectors
from thinc.api import Adam

from spacy_menuner.corpus.glove import read_glove
from spacy_menuner.corpus.overlap import Overlap
from spacy_menuner.corpus.sentences import split_sentences
from spacy_menuner.errors import InputError
from spacy_menuner.registry import word_vectors
from spacy_menuner.training.workflow.vectors import train_vectors
from support import MARKED, ROOT, TEXTS, found, unmark, write_corpus


def look_up(block, text, is_train=False):
    return block(list(split_sentences(spacy.blank("en")(text))), is_train)


@pytest.fixture
def glove(tmp_path):
    path = tmp_path / "glove.txt"
    path.write_text("dal 1 2\n. . . 9 9\nDal 3 4\nrice 5 6\ndal 7 8\n")
    return path


@pytest.mark.parametrize("from_pipeline", [False, True])
def test_a_word_takes_its_own_vector_then_its_lower_cases(glove, tmp_path, from_pipeline):
    if from_pipeline:
        nlp = spacy.blank("en")
        for word, vector in list(read_glove(glove))[:4]:
            nlp.vocab.set_vector(word, vector.astype("f"))
        nlp.to_disk(glove := tmp_path / "pipeline")
    block = pickle.loads(pickle.dumps(word_vectors(str(glove)).initialize()))
    assert look_up(block, "dal Dal RICE pho")[0].tolist() == [[1, 2], [3, 4], [5, 6], [0, 0]]
    few = word_vectors(str(glove), max_vectors=3).initialize()
    assert look_up(few, "Dal rice")[0].tolist() == [[3, 4], [0, 0]]


@pytest.mark.parametrize(("tuned_words", "change"), [(0, 0), (9, -0.5)])
def test_only_the_words_of_a_batch_are_tuned(glove, tuned_words, change):
    block = word_vectors(str(glove), tuned_words=tuned_words).initialize()
    before, backprop = look_up(block, "dal pho", is_train=True)
    assert before[0].tolist() == [1, 2]
    assert before[1].any() == bool(tuned_words) and abs(before[1]).max() <= 0.05
    backprop(numpy.ones_like(before))
    block.finish_update(Adam(0.5))
    saved = word_vectors("gone", tuned_words=tuned_words).from_bytes(block.to_bytes())
    after, _ = look_up(saved, "dal pho rice")
    numpy.testing.assert_allclose(after, [*(before + change), [5, 6]], atol=1e-5)


@pytest.mark.parametrize(("setting", "left"), [("word_dropout", 0), ("tuned_dropout", 5)])
def test_dropout_hides_a_whole_vector_or_its_tuning_in_training_alone(glove, setting, left):
    torch.manual_seed(0)
    block = word_vectors(str(glove), **{setting: 0.25}).initialize()
    vectors, backprop = look_up(block, "rice " * 40, is_train=True)
    backprop(numpy.ones_like(vectors))
    block.finish_update(Adam(1.0))
    seen = look_up(block, "rice " * 400, is_train=True)[0][:, 0].round().tolist()
    assert set(seen) == {4, left} and 70 < seen.count(left) < 130
    assert set(look_up(block, "rice " * 40)[0][:, 0].round()) == {4}
    with pytest.raises(InputError, match=f"{setting} must be from 0 to 1, not 10"):
        word_vectors(str(glove), **{setting: 10})


def test_subword_vectors_are_spacys_own_in_each_case(tmp_path):
    nlp = spacy.blank("en")
    table = numpy.random.default_rng(0).normal(size=(50, 3)).astype("f")
    nlp.vocab.vectors = Vectors(data=table, mode="floret", minn=3, maxn=5, hash_count=2)
    nlp.to_disk(tmp_path)
    block = pickle.loads(pickle.dumps(word_vectors(str(tmp_path)).initialize()))
    text = "APC apc APC"
    numpy.testing.assert_allclose(look_up(block, text)[0], [t.vector for t in nlp(text)], 1e-5)


def test_vector_files_as_they_are_saved(tmp_path):
    path = tmp_path / "vectors.vec"
    path.write_bytes(b"2 2\r\ndal 1 2 \r\n\r\nrice\t5\t6\r\n")
    assert [(w, v.tolist()) for w, v in read_glove(path)] == [("dal", [1, 2]), ("rice", [5, 6])]
    for line in ("rice 5", "rice 5 six", "rice 5 nan"):
        path.write_text(f"dal 1 2\n{line}\n")
        with pytest.raises(InputError, match=r"vectors\.vec:2: expected a word and 2 numbers"):
            list(read_glove(path))


def test_a_short_run_gives_the_same_vectors_again():
    first, second = (
        train_vectors(TEXTS * 50, Overlap([]), width=8, rows=100, words=20_000).vocab.vectors.data
        for _ in range(2)
    )
    assert first.any() and (first == second).all()


@pytest.mark.parametrize("model", ["mdsa", "de-cnn", "cnn", "bilstm-cnn-crf"])
def test_each_config_learns_and_loads_without_its_sources(model, menuner, tmp_path):
    corpus = write_corpus(tmp_path / "train.spacy", MARKED * 3)
    words = sorted({token.text for text in TEXTS for token in spacy.blank("en")(text)})
    rows = numpy.random.default_rng(0).normal(size=(len(words), 30))
    general, domain = tmp_path / "glove.txt", tmp_path / "domain"
    numpy.savetxt(general, numpy.column_stack([words, rows]), "%s")
    arguments = "vectors", corpus, domain, "--width", 8, "--rows", 100, "--words", 500
    assert "8-wide subword vectors" in menuner(*arguments)
    assert "is up to date" in menuner(*arguments)
    paths = {"train": corpus, "dev": corpus, "general": general, "domain": domain}
    overrides = {f"paths.{name}": str(path) for name, path in paths.items()}
    overrides |= {"training.max_steps": 50, "training.eval_frequency": 50, "training.dropout": 0.0}
    overrides |= {"training.batcher.size": 8, "training.optimizer.learn_rate.warmup_steps": 1}
    overrides["training.optimizer.learn_rate.initial_rate"] = 0.005
    train(ROOT / f"configs/domains/{model}.cfg", tmp_path / "out", overrides=overrides)
    general.unlink()
    domain.rename(tmp_path / "moved")
    nlp = spacy.load(tmp_path / "out/model-best")
    assert [found(doc) for doc in nlp.pipe(TEXTS)] == [unmark(marked)[1] for marked in MARKED]
    assert nlp.resume_training().learn_rate > 0
