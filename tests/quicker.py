"""The tests make and load hundreds of tiny pipelines, and most of that time is spaCy's own."""

import re
from functools import cache

import catalogue
from spacy.lang.en import English

from support import ROOT

_TEXTS = ("tests/**/*.py", "tests/**/*.md", "docs/*.md", "README.md", "assets/*/*.*")
_HASH = re.compile("[0-9a-f]{16,}")


def make_pipelines_quicker():
    _drop_unused_special_cases()
    # Each lookup would search the same list of entry points.
    catalogue.Registry._get_entry_points = cache(catalogue.Registry._get_entry_points)


def _drop_unused_special_cases():
    """Each load compiles English's 1,300 several times. One that is in no text changes no token."""
    paths = (path for pattern in _TEXTS for path in ROOT.glob(pattern))
    texts = (_HASH.sub("", path.read_text("utf-8")) for path in paths)
    words = " ".join({word for text in texts for word in text.split()})
    English.Defaults.tokenizer_exceptions = {
        case: tokens
        for case, tokens in English.Defaults.tokenizer_exceptions.items()
        if case.isspace() or case in words
    }
