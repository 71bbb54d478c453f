"""The names that configs use. docs/configuration.md describes their settings.

Every `spacy.load` in the environment imports this module, so it imports a block, and what the block
needs, only when one is asked for.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from spacy.language import Language
from spacy.util import registry
from thinc.api import Model

from .extras import require
from .pipeline.extensions import register_extensions
from .pipeline.link_extensions import register_link_extensions

if TYPE_CHECKING:
    from .pipeline.menu_linker import MenuLinker
    from .pipeline.menu_ner import MenuNER
    from .pipeline.menu_sentiment import MenuSentiment

# Here, so that saved Docs have them in a process that loads no pipeline of ours.
register_extensions()
register_link_extensions()

# Not a SequenceTagger: spaCy would merge its blocks into a config that leaves them out.
_DEFAULT_MODEL = {"@architectures": "menuner.PaperModel.v1", "encoder": "bert-base-cased"}


@Language.factory(
    "menu_ner",
    requires=["token.tag"],
    assigns=["doc.ents", "doc.spans", "token.ent_iob", "token.ent_type", "span._.menu_score"],
    default_config={
        "model": _DEFAULT_MODEL,
        "threshold": 0.0,
        "spans_key": "menu",
        "scorer": {"@scorers": "spacy.ner_scorer.v1"},
    },
    default_score_weights={"ents_f": 1.0, "ents_p": 0.0, "ents_r": 0.0, "ents_per_type": None},
)
def make_menu_ner(
    nlp: Language,
    name: str,
    model: Model,
    threshold: float,
    spans_key: str,
    scorer: Callable | None,
) -> "MenuNER":
    from .pipeline.menu_ner import MenuNER

    return MenuNER(nlp.vocab, model, name, threshold=threshold, spans_key=spans_key, scorer=scorer)


@Language.factory(
    "menu_linker",
    requires=["doc.ents"],
    assigns=[
        *("doc.ents", "token.ent_kb_id", "span._.menu_name", "span._.menu_kind"),
        *("span._.menu_parent", "span._.menu_item"),
    ],
    default_config={"find": True},
)
def make_menu_linker(nlp: Language, name: str, find: bool) -> "MenuLinker":
    from .pipeline.menu_linker import MenuLinker

    return MenuLinker(name, find=find)


@Language.factory(
    "menu_sentiment",
    requires=["doc.ents"],
    assigns=["span._.menu_sentiment", "span._.menu_sentiment_score", "span._.menu_opinions"],
    default_config={
        "model": {
            "@architectures": "menuner.OpinionReader.v1",
            "encoder": {"@architectures": "menuner.FrozenEncoder.v1"},
        },
        "sure": 0.9,
        "scorer": {"@scorers": "menuner.sentiment_scorer.v1"},
    },
    default_score_weights={"sentiment_acc": 1.0},
)
def make_menu_sentiment(
    nlp: Language, name: str, model: Model, sure: float, scorer: Callable | None
) -> "MenuSentiment":
    from .pipeline.menu_sentiment import MenuSentiment

    return MenuSentiment(nlp.vocab, model, name, sure=sure, scorer=scorer)


@registry.scorers("menuner.sentiment_scorer.v1")
def sentiment_scorer() -> Callable:
    from .pipeline.sentiment_scorer import score_sentiment

    return score_sentiment


@registry.callbacks("menuner.review_tokenizer.v1")
def review_tokenizer() -> Callable[[Language], Language]:
    from .corpus.tokenizer import add_review_rules

    return add_review_rules


@registry.architectures("menuner.SequenceTagger.v1")
def sequence_tagger(
    features: dict[str, Any], context: dict[str, Any], decoder: Model, gate: Model | None = None
) -> Model:
    from .models.gate import behind_gate
    from .models.tagger import build_sequence_tagger

    tagger = build_sequence_tagger(features=features, context=context, decoder=decoder)
    return behind_gate(tagger, gate) if gate else tagger


@registry.architectures("menuner.OpinionReader.v1")
def opinion_reader(encoder: Model, width: int = 0, dropout: float = 0.1) -> Model:
    from .models.opinions import build_opinion_reader

    return build_opinion_reader(encoder, width=width, dropout=dropout)


@registry.architectures("menuner.Gate.v1")
def sentence_gate(threshold: float = 0.01) -> Model:
    from .models.gate import build_gate

    return build_gate(threshold=threshold)


@registry.architectures("menuner.PaperModel.v1")
def paper_model(encoder: str) -> Model:
    from .models.tagger import build_sequence_tagger

    config: dict[str, Any] = {
        "@architectures": "menuner.SequenceTagger.v1",
        "features": {
            "encoder": {"@architectures": "menuner.FrozenEncoder.v1", "name": encoder},
            "characters": {"@architectures": "menuner.CharCNN.v1"},
            "tags": {"@architectures": "menuner.TagEmbed.v1"},
        },
        "context": {"bilstm": {"@architectures": "menuner.BiLSTM.v1"}},
        "decoder": {"@architectures": "menuner.CRF.v1"},
    }
    blocks = registry.resolve({key: config[key] for key in ("features", "context", "decoder")})
    return build_sequence_tagger(**blocks, config=config)


@registry.architectures("menuner.FrozenEncoder.v1")
def frozen_encoder(
    name: str = "bert-base-cased",
    layers: int = 0,
    average_last: int = 4,
    precision: str = "auto",
    window: int = 256,
    batch_pieces: int = 1024,
    cache_mb: int = 4096,
    lower_capitals: bool = False,
    cache_file: str = "",
) -> Model:
    _require_transformers()
    from .layers.pretrained import load_encoder
    from .models.encoder import build_frozen_encoder
    from .models.encoder_shim import Reading

    reading = Reading(
        average_last=average_last,
        precision=precision,
        window=window,
        batch_pieces=batch_pieces,
        lower_capitals=lower_capitals,
    )
    opener = partial(load_encoder, name, layers)
    return build_frozen_encoder(opener, reading, cache_mb=cache_mb, cache_file=cache_file)


@registry.architectures("menuner.TunedEncoder.v1")
def tuned_encoder(
    name: str = "bert-base-cased",
    layers: int = 0,
    average_last: int = 1,
    window: int = 256,
    batch_pieces: int = 1024,
) -> Model:
    _require_transformers()
    from .layers.pretrained import load_encoder
    from .models.encoder import build_tuned_encoder
    from .models.encoder_shim import Reading

    reading = Reading(average_last=average_last, window=window, batch_pieces=batch_pieces)
    return build_tuned_encoder(partial(load_encoder, name, layers), reading)


def _require_transformers() -> None:
    for library in ("torch", "transformers", "spacy_transformers"):
        require(library, "training or a float pipeline")


@registry.architectures("menuner.Int8Encoder.v1")
def int8_encoder(batch_pieces: int = 1024) -> Model:
    from .models.int8_encoder import build_int8_encoder

    return build_int8_encoder(batch_pieces=batch_pieces)


@registry.architectures("menuner.WordVectors.v1")
def word_vectors(
    source: str,
    max_vectors: int = 500_000,
    tuned_words: int = 50_000,
    word_dropout: float = 0.0,
    tuned_dropout: float = 0.0,
) -> Model:
    from .models.word_vectors import build_word_vectors

    return build_word_vectors(
        source=source,
        max_vectors=max_vectors,
        tuned_words=tuned_words,
        word_dropout=word_dropout,
        tuned_dropout=tuned_dropout,
    )


@registry.architectures("menuner.CharCNN.v1")
def char_cnn(
    width: int = 25,
    filters: int = 30,
    kernels: list[int] = [3, 9],  # noqa: B006 (copied into the config, never changed)
    max_length: int = 50,
    rows: int = 512,
) -> Model:
    from .models.characters import build_char_cnn

    return build_char_cnn(
        rows=rows, width=width, filters=filters, kernels=kernels, max_length=max_length
    )


@registry.architectures("menuner.TagEmbed.v1")
def tag_embed(width: int = 100, rows: int = 256) -> Model:
    from .models.tags import build_tag_embed

    return build_tag_embed(rows=rows, width=width)


@registry.architectures("menuner.BiLSTM.v1")
def bilstm(width: int = 512, depth: int = 2, dropout: float = 0.3) -> Model:
    from .models.context import build_bilstm

    return build_bilstm(width=width, depth=depth, dropout=dropout)


@registry.architectures("menuner.SelfAttention.v1")
def self_attention(heads: int = 8, dropout: float = 0.1, window: int = 256) -> Model:
    from .models.context import build_self_attention

    return build_self_attention(heads=heads, dropout=dropout, window=window)


@registry.architectures("menuner.MDSA.v1")
def mdsa(width: int = 2, heads: int = 1, update: str = "gate", window: int = 64) -> Model:
    from .models.context import build_mdsa

    return build_mdsa(width=width, heads=heads, update=update, window=window)


@registry.architectures("menuner.CNN.v1")
def cnn(
    width: int = 256,
    depth: int = 4,
    first_kernels: list[int] = [3, 5],  # noqa: B006
    kernel: int = 5,
    dropout: float = 0.55,
) -> Model:
    from .models.context import build_cnn

    return build_cnn(
        width=width, depth=depth, first_kernels=first_kernels, kernel=kernel, dropout=dropout
    )


@registry.architectures("menuner.Softmax.v1")
def softmax() -> Model:
    from .models.decoders import build_softmax

    return build_softmax()


@registry.architectures("menuner.CRF.v1")
def crf() -> Model:
    from .models.decoders import build_crf

    return build_crf()
