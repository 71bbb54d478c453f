"""A rule in the place of menu_sentiment, for the tests of what is done with its answers."""

from types import SimpleNamespace

from spacy.language import Language

from spacy_menuner.pipeline.extensions import register_extensions

WORDS = {"loved": "positive", "great": "positive", "cold": "negative", "slow": "negative"}


@Language.factory("plain_sentiment")
class PlainSentiment:
    """A target takes the words before the next target, and the first one's polarity."""

    def __init__(self, nlp, name):
        self.name = name
        register_extensions()

    def __call__(self, doc):
        dishes = [entity for entity in doc.ents if entity.label_ == "MENU"]
        for dish, verdict in zip(dishes, self.judge([doc], [dishes])[0], strict=True):
            dish._.menu_sentiment, dish._.menu_sentiment_score = verdict.polarity, verdict.score
            dish._.menu_opinions = [doc[start:end] for start, end in verdict.opinions]
        return doc

    def judge(self, docs, targets):
        return [[_verdict(span, spans) for span in spans] for spans in targets]


def _verdict(span, spans):
    end = min((other.start for other in spans if other.start > span.start), default=len(span.doc))
    words = [token for token in span.doc[span.end : end] if token.lower_ in WORDS]
    return SimpleNamespace(
        polarity=WORDS[words[0].lower_] if words else "neutral",
        score=0.875 if words else 0.5,
        opinions=[(token.i, token.i + 1) for token in words],
    )
