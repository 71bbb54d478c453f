import numpy
import pytest
import spacy
import torch
import transformers

from spacy_menuner.corpus.sentences import split_sentences
from spacy_menuner.models.encoder_shim import EncoderShim
from spacy_menuner.registry import frozen_encoder
from spacy_menuner.runtime.pieces import NO_WORD, PieceSplitter
from support import MARKED, model_config, train_pipeline

BLANK = spacy.blank("en")


def sentences(text):
    return list(split_sentences(BLANK(text)))


@pytest.mark.parametrize("name", ["bert", "roberta"])
def test_a_word_is_the_mean_of_its_pieces_over_the_last_layers(name, request):
    path = request.getfixturevalue(name)
    text = "We loved the xacuti."
    encoding = transformers.AutoTokenizer.from_pretrained(path)(f" {text}", return_tensors="pt")
    with torch.no_grad():
        output = transformers.AutoModel.from_pretrained(path)(**encoding, output_hidden_states=True)
    states = torch.stack(output.hidden_states[-3:]).mean(dim=0)[0]
    owners = torch.tensor([-1 if word is None else word for word in encoding.word_ids()])
    expected = torch.stack([states[owners == word].mean(dim=0) for word in range(5)])

    model = frozen_encoder(str(path), average_last=3, precision="float32").initialize()
    vectors = model.predict(sentences(f"{text} Then a longer sentence pads that first one out."))
    numpy.testing.assert_allclose(vectors[:5], expected, atol=1e-5)


def test_windows_own_every_piece_of_a_long_sentence_once(bert):
    splitter = PieceSplitter.of(
        transformers.AutoTokenizer.from_pretrained(bert), window=32, lower_capitals=False
    )
    windows = list(splitter.windows(sentences("naan rice " * 200)))
    assert max(len(window.ids) for window in windows) == 32
    assert splitter.count(*sentences("naan rice " * 200)) == sum(len(w.ids) for w in windows)
    assert [n for window in windows for n in window.owners if n != NO_WORD] == list(range(400))


def test_a_typed_special_token_is_text(bert):
    tokenizer = transformers.AutoTokenizer.from_pretrained(bert)
    doc = spacy.tokens.Doc(BLANK.vocab, ["[SEP]", "naan"])
    (window,) = PieceSplitter.of(tokenizer, window=32, lower_capitals=False).windows(
        list(split_sentences(doc))
    )
    assert window.ids.count(tokenizer.sep_token_id) == 1


def test_training_encodes_each_sentence_once(bert, monkeypatch):
    encoded, encode = [], EncoderShim.encode

    def spy(self, sentences, **settings):
        encoded.extend(sentences)
        return encode(self, sentences, **settings)

    monkeypatch.setattr(EncoderShim, "encode", spy)
    train_pipeline(model_config(bert), steps=3)
    assert len(encoded) == len(MARKED)


def test_training_leaves_the_encoder_as_it_was(bert, nlp):
    trained = next(n for n in nlp.get_pipe("menu_ner").model.walk() if n.name == "frozen_encoder")
    fresh = frozen_encoder(str(bert), precision="float32").initialize()
    words = sentences("Try the dal")
    numpy.testing.assert_array_equal(trained.predict(words), fresh.predict(words))


def test_a_bfloat16_checkpoint_and_bfloat16_arithmetic_give_close_vectors(bert, tmp_path):
    transformers.AutoModel.from_pretrained(bert).bfloat16().save_pretrained(tmp_path)
    transformers.AutoTokenizer.from_pretrained(bert).save_pretrained(tmp_path)
    words = sentences("Try the dal")
    exact = frozen_encoder(str(bert), precision="float32").initialize().predict(words)
    reduced = frozen_encoder(str(tmp_path), precision="bfloat16").initialize().predict(words)
    assert reduced.dtype == numpy.float32
    numpy.testing.assert_allclose(reduced, exact, atol=0.1)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"layers": 9}, "has 4 layers"),
        ({"layers": 2}, "last 4 of the 2 layers"),
        ({"precision": "half"}, "precision must be"),
        ({"name": "no-such-encoder"}, "cannot open the encoder"),
    ],
)
def test_impossible_settings_are_refused(bert, settings, message):
    with pytest.raises(ValueError, match=message):
        frozen_encoder(**{"name": str(bert), **settings}).initialize()


@pytest.mark.parametrize(
    ("typed", "read"),
    [("I LOVED the Naan", "I loved the Naan"), ("I HAD A TACO!", "i had a taco!")],
)
def test_words_in_capitals_can_be_read_in_lower_case(bert, typed, read):
    def windows(text, lower_capitals):
        tokenizer = transformers.AutoTokenizer.from_pretrained(bert)
        splitter = PieceSplitter.of(tokenizer, window=32, lower_capitals=lower_capitals)
        return list(splitter.windows(list(split_sentences(spacy.blank("en")(text)))))

    assert windows(typed, True) == windows(read, False) != windows(typed, False)
