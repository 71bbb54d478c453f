"""A dish that is named twice."""

import re

import pytest
import spacy

from spacy_menuner.corpus.sentences import split_sentences
from spacy_menuner.runtime.namesakes import with_namesakes
from spacy_menuner.runtime.questions import UNJUDGED, Passage, Verdict

SAID = {
    "great": ("positive", (0.98, 0.01, 0.01)),
    "bland": ("negative", (0.01, 0.98, 0.01)),
    "okay": ("neutral", (0.2, 0.2, 0.6)),
}
NOTHING = Verdict("neutral", 0.8, [], (0.1, 0.1, 0.8))
nlp = spacy.blank("en")


def judged(marked):
    """A [dish] has the opinion of the word after its `was`, if any."""
    doc = nlp(re.sub(r"[][]", "", marked))
    spans, verdicts = [], []
    for n, found in enumerate(re.finditer(r"\[.*?]", marked)):
        spans.append(span := doc.char_span(found.start() - 2 * n, found.end() - 2 * n - 2))
        if said := SAID.get(doc[span.end + 1 : span.end + 2].text):
            verdicts.append(Verdict(said[0], max(said[1]), [(span.end + 1, span.end + 2)], said[1]))
        else:
            verdicts.append(NOTHING if span.text.strip() else UNJUDGED)
    result = with_namesakes(Passage(list(split_sentences(doc))), spans, verdicts)
    return [(v.polarity, *(doc[a:b].text for a, b in v.opinions)) for v in result]


LIKED, DISLIKED, NAMED = ("positive", "great"), ("negative", "bland"), ("neutral",)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I got [pho]. We waited. The [pho] was bland.", [DISLIKED, DISLIKED]),
        ("The [Taco] was great. We took two [tacos] home.", [LIKED, LIKED]),
        ("I got [chicken biryani]. The [biryani] was great.", [LIKED, LIKED]),
        ("We had [naan] and [dal]. The [garlic naan] was great.", [NAMED, NAMED, LIKED]),
        ("I got [veg momos]. The [pork momos] were great.", [NAMED, LIKED]),
        ("The [pho] was great. Today the [pho] was okay.", [LIKED, ("neutral", "okay")]),
        ("[Pho] was great in May. I got [pho]. [Pho] was bland.", [LIKED, DISLIKED, DISLIKED]),
        ("They forgot my [Coke]. No [Coke] came.", [NAMED, NAMED]),
        ("Try [ ]the [dal].", [(None,), NAMED]),
    ],
)
def test_a_mention_with_no_opinion_takes_that_of_the_same_dish(text, expected):
    assert judged(text) == expected
