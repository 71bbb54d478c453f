"""The tests make and load hundreds of tiny pipelines, and most of that time is spaCy's own."""

from functools import cache

import catalogue
from spacy.lang.en import English

from support import ROOT

_TEXTS = (
    "tests/**/*.py",
    "tests/**/*.md",
    "docs/*.md",
    "README.md",
    "assets/sample/*",
    "assets/starter/*",
)


def make_pipelines_quicker():
    _drop_unused_special_cases()
    # Each lookup would search the same list of entry points.
    catalogue.Registry._get_entry_points = cache(catalogue.Registry._get_entry_points)


def _drop_unused_special_cases():
    """Each load compiles English's 1,300 several times. Those in none of these texts do nothing."""
    paths = (path for pattern in _TEXTS for path in ROOT.glob(pattern))
    words = " ".join({word for path in paths for word in path.read_text("utf-8").split()})
    English.Defaults.tokenizer_exceptions = {
        case: tokens
        for case, tokens in English.Defaults.tokenizer_exceptions.items()
        if case.isspace() or case in words
    }
