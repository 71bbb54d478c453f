"""The files of the public sets of opinions, in small."""

import json

from spacy_menuner.corpus.gold import get_targets


def said(doc):
    """The gold targets, as text."""
    return [
        (
            doc.text[target.start : target.end],
            target.polarity,
            None if target.opinions is None else [doc.text[a:b] for a, b in target.opinions],
        )
        for target in get_targets(doc)
    ]


def _words_at(sentence, phrase, keys):
    if phrase is None:
        return dict.fromkeys(keys, -1)
    start = len(sentence[: sentence.index(phrase)].split())
    return dict(zip(keys, (start, start + len(phrase.split())), strict=True))


def memd_record(sentence, *quadruples):
    """Each is a target, its category, its opinion and its polarity. None is implicit."""
    keys = ("from", "to")
    return {
        "raw_words": sentence,
        "quadruples": [
            {
                "aspect": _words_at(sentence, target, keys),
                "category": category,
                "opinion": _words_at(sentence, opinion, keys),
                "sentiment": polarity,
            }
            for target, category, opinion, polarity in quadruples
        ],
    }


def asote_lines(sentence, *targets):
    """Each is a target, its polarity, and its opinion or None."""
    keys = ("start", "end")
    marks = [
        {
            "aspect_term": _words_at(sentence, target, keys),
            "polarity": polarity,
            "opinions": [{"opinion_term": _words_at(sentence, opinion, keys)} if opinion else {}],
        }
        for target, polarity, opinion in targets
    ]
    return "".join(json.dumps({"words": sentence.split()} | mark) + "\n" for mark in marks or [{}])
