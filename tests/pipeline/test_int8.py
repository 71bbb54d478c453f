import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy
import onnxruntime
import pytest
import spacy
import torch
import transformers

from spacy_menuner.corpus.sentences import split_sentences
from spacy_menuner.errors import InputError
from spacy_menuner.layers.conv_encoder import ConvEncoder
from spacy_menuner.runtime import recent, threads
from spacy_menuner.runtime.encoder import Int8Encoder
from spacy_menuner.runtime.session import Session
from spacy_menuner.runtime.windows import batches_of, run_windows
from spacy_menuner.training.export.encoder import to_onnx
from spacy_menuner.training.export.optimize import first_accurate, to_int8
from support import IN_PROCESSES, MARKED, TEXTS, found, scores, write_corpus

REVIEWS = [*TEXTS, " ".join(TEXTS), "pho " * 300, "Try the cold room!", "TRY 9 9 9!"]


@pytest.fixture(scope="module")
def int8_pipeline(saved_pipeline, tmp_path_factory):
    path = tmp_path_factory.mktemp("int8")
    to_int8(spacy.load(saved_pipeline)).to_disk(path)
    return path


def vectors_of(graph, ids):
    session, (count, length) = Session(graph), ids.shape
    (batch,) = batches_of(session, numpy.full(count, length), 99)
    return run_windows(session, ids.numpy().ravel(), batch).reshape(count, length, -1)


@pytest.mark.parametrize("name", ["bert", "roberta", "convolutions"])
def test_the_graph_follows_the_float_encoder(name, request):
    torch.manual_seed(0)
    if name == "convolutions":
        encoder = ConvEncoder.from_embeddings(torch.randn(100, 40), width=32, layers=4).eval()
    else:
        encoder = transformers.AutoModel.from_pretrained(request.getfixturevalue(name)).eval()
    # As initialised, every bias is zero and attention is flat, which would hide a mistake.
    for parameter in encoder.parameters():
        parameter.data += 0.15 * torch.randn_like(parameter)
    ids = torch.randint(5, 100, (3, 20))
    with torch.no_grad():
        states = encoder(ids, torch.ones_like(ids), output_hidden_states=True).hidden_states
    expected = torch.stack(states[-3:]).mean(0)
    vectors = vectors_of(to_onnx(encoder, 3), ids)
    assert numpy.linalg.norm(vectors - expected.numpy()) < 0.04 * expected.norm()


def test_a_large_channel_does_not_drown_the_rest(roberta):
    torch.manual_seed(0)
    encoder = transformers.AutoModel.from_pretrained(roberta).eval()
    layer = encoder.encoder.layer[0]
    # Attention sees the large channel through small weights, as in roberta-base.
    encoder.embeddings.LayerNorm.bias.data[0] = 300
    for linear in layer.attention.self.value, layer.attention.output.dense:
        linear.weight.data.normal_(std=1)
    for linear in layer.attention.self.children():
        if isinstance(linear, torch.nn.Linear):
            linear.weight.data[:, 0] /= 300
    ids = torch.randint(5, 100, (3, 4))
    with torch.no_grad():
        expected = encoder(ids).last_hidden_state[..., 1:]
    vectors = vectors_of(to_onnx(encoder, 1), ids)
    error = numpy.linalg.norm(vectors[..., 1:] - expected.numpy())
    assert error < 0.4 * (expected - expected.mean(dim=(0, 1))).norm()


def test_other_architectures_are_refused():
    config = transformers.DistilBertConfig(dim=8, n_layers=1, n_heads=1, vocab_size=9)
    with pytest.raises(InputError, match="not this distilbert"):
        to_onnx(transformers.DistilBertModel(config), 1)


def test_a_sentences_vectors_are_the_same_to_the_bit_in_any_batch(int8_pipeline):
    nlp = spacy.load(int8_pipeline)
    encoder = next(n for n in nlp.get_pipe("menu_ner").model.walk() if n.name == "int8_encoder")
    texts = ["Try the mango lassi", "room was cold !", "9 , 9 ?", "pho pho pho pho"]
    sentences = [words for text in texts + REVIEWS for words in split_sentences(nlp.make_doc(text))]
    alone = numpy.concatenate([encoder.predict([words]) for words in sentences])
    numpy.testing.assert_array_equal(encoder.predict(sentences), alone)


def test_it_finds_what_the_float_pipeline_does_from_any_thread(int8_pipeline, nlp):
    with ThreadPoolExecutor(3) as pool:
        docs = list(pool.map(spacy.load(int8_pipeline), TEXTS * 4))
    for doc, expected in zip(docs, nlp.pipe(TEXTS * 4), strict=True):
        assert found(doc) == found(expected)
        assert scores(doc) == pytest.approx(scores(expected), abs=0.01)


def test_processes_change_nothing(int8_pipeline):
    command = [sys.executable, "-c", IN_PROCESSES, int8_pipeline, *TEXTS]
    subprocess.run(command, check=True, timeout=240)


@pytest.mark.parametrize("limit", [1, 2])
def test_torchs_thread_limit_is_obeyed(int8_pipeline, monkeypatch, limit):
    nlp = spacy.load(int8_pipeline)
    run, seen = onnxruntime.InferenceSession.run, set()

    def recording_run(session, *arguments):
        seen.add(threading.get_ident())
        assert session.get_session_options().intra_op_num_threads == 1
        return run(session, *arguments)

    monkeypatch.setattr(onnxruntime.InferenceSession, "run", recording_run)
    pools = set()
    monkeypatch.setattr(
        threads, "ThreadPoolExecutor", lambda n: pools.add(n) or ThreadPoolExecutor(n)
    )
    monkeypatch.setattr(torch, "get_num_threads", lambda: limit)
    list(nlp.pipe(REVIEWS))
    assert (seen == {threading.get_ident()}) == (limit == 1)
    assert pools == ({limit} if limit > 1 else set())


@pytest.mark.parametrize(("setting", "limit"), [("3", 3), ("2,1", 2)])
def test_without_torch_openmps_setting_limits_the_threads(monkeypatch, setting, limit):
    monkeypatch.setitem(sys.modules, "torch", None)
    monkeypatch.setattr(threads, "_limit", 0)
    monkeypatch.setenv("OMP_NUM_THREADS", setting)
    assert threads.thread_limit() == limit
    threads.limit_threads(1)
    assert threads.thread_limit() == 1


def test_encoding_while_a_batch_is_gathered_changes_nothing(int8_pipeline, monkeypatch):
    nlp = spacy.load(int8_pipeline)
    texts = [*REVIEWS, "", " "]
    monkeypatch.setattr(torch, "get_num_threads", lambda: 1)
    expected = [(found(doc), scores(doc)) for doc in nlp.pipe(texts, batch_size=9)]
    monkeypatch.setattr(torch, "get_num_threads", lambda: 2)
    monkeypatch.setattr("spacy_menuner.pipeline.component._AHEAD_TOKENS", 1)
    monkeypatch.setattr(recent, "_recent", recent._Recent())
    encode, late = Int8Encoder.encode, []

    def recording_encode(encoder, sentences, **settings):
        late.extend(sentences)
        return encode(encoder, sentences, **settings)

    monkeypatch.setattr(Int8Encoder, "encode", recording_encode)
    assert [(found(doc), scores(doc)) for doc in nlp.pipe(texts, batch_size=9)] == expected
    assert late == []
    assert not any(thread.name.startswith("ThreadPool") for thread in threading.enumerate())


def test_only_the_last_candidate_may_lose_what_could_be_chance():
    def finding(dishes):
        nlp = spacy.blank("en")
        nlp.add_pipe("entity_ruler").add_patterns([{"label": "MENU", "pattern": d} for d in dishes])
        return nlp

    dishes = [f"dish{number}" for number in range(200)]
    gold = list(finding(dishes).pipe(dishes))
    # Five of its answers are mended, and eight are lost.
    original, tipped, broken = finding(dishes[5:]), finding(dishes[:-8]), finding(dishes[20:])
    chosen, result = first_accurate(original, [("a gate", tipped), ("int8", tipped)], gold, 0.3)
    assert chosen is tipped
    assert "97.96 in a gate and 97.96 in int8, a difference of -0.77" in result
    with pytest.raises(InputError, match=r"94\.74 in int8, a loss of over 0\.3"):
        first_accurate(original, [("int8", broken)], gold, 0.3)


def test_the_command_refuses_a_result_that_lost_accuracy(
    menuner, saved_pipeline, tmp_path, monkeypatch
):
    arguments = "optimize", saved_pipeline, write_corpus(tmp_path / "dev.spacy", MARKED)
    assert "100.00 in float and 100.00 in int8" in menuner(*arguments, tmp_path / "good")
    damaged = spacy.load(saved_pipeline, config={"components.menu_ner.threshold": 1.0})
    monkeypatch.setattr("spacy_menuner.training.export.optimize.to_int8", lambda nlp: damaged)
    with pytest.raises(SystemExit, match=r"a loss of over 0\.3"):
        menuner(*arguments, tmp_path / "bad")
    assert not (tmp_path / "bad").exists()
