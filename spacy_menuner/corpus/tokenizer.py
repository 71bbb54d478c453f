"""Tokenizer rules for reviews, where marks are often stuck to a dish's name."""

import re
from typing import Any

from spacy.lang.char_classes import ALPHA
from spacy.lang.en import English
from spacy.lang.tokenizer_exceptions import URL_PATTERN
from spacy.language import Language
from spacy.util import compile_infix_regex, compile_prefix_regex, compile_suffix_regex

from .text import INVISIBLE

# Whole blocks, because spaCy's own list lacks the newer emoji and the skin tones.
_EMOJI = "[\u20e3\u2600-\u27bf\U0001f000-\U0001faff]"
# Bullets, arrows and shapes, as lists have them.
_BULLET = "[•·¶∆\u2190-\u21ff\u25a0-\u25ff\u2b00-\u2bff]"
# Marks that part words though no space was typed. Numbers such as 4.5 and 7:30 stay whole.
_BETWEEN_WORDS = (
    r"[!?]+|[;\"“”()\[\]*#]",
    rf"(?<=[{ALPHA}]{{3}})[~=>|]+|[~=>|](?=[{ALPHA}]{{3}})",
    r"(?<!\d)[,:]|[,:](?!\d)",
    rf"(?<=[{ALPHA}])[&+](?=[{ALPHA}])",
    rf"(?<=[{ALPHA}]{{3}})[-./](?=\W|\d)",
    rf"(?:(?<=[{ALPHA}]{{2}})|(?<=\d))\.(?=[{ALPHA}]{{2}})",
    rf"(?<=[!?),:]|{_EMOJI}|{INVISIBLE})(?:-+|\.)",
)
# spaCy would take `rice.then` for an address.
_ADDRESS = r"(?=.*(?:://|@|\bwww\.|\.(?:com?|org|net|edu|gov|io|ly)\b))"
# Where a scraper has dropped a line break: `dalRice`, `rolls2. Dal`, `4/5dal`. Other domains
# read by these rules too, so `kappaB`, `Brca1` and `p42mapk` stay whole.
_RUN_TOGETHER = (
    r"(?<=[a-z]{3})(?=[A-Z][a-z]|I\b)",
    r"(?<=[a-z]{4})(?=[0-9])",
    r"(?<=[0-9])(?=[A-Z][a-z]{3})|(?:(?<=/5)|(?<=/10))(?=[A-Za-z]{2})",
)
# One token. spaCy would take the marks off one by one, and search the whole word each time.
_LONG_RUN = r"(?<![\W_])[\W_]{32,}+"
_STRAY_BEFORE = rf"(?:[.+/~|]|-+)(?=[{ALPHA}]{{2}})"
_STRAY_AFTER = rf"(?<=[{ALPHA}]{{2}})[-+/~|]"
# Where no rule of English can match. A pattern that begins so fails quickly on a plain word.
_SHORTCUTS = {
    "prefix_search": "^(?![a-z])",
    "suffix_search": "(?!(?<![0-9])[A-Za-z])",
    "infix_finditer": "(?!(?<![0-9])[a-z])",
    "url_match": r"(?=[^.]*\.)",
}


def add_review_rules(nlp: Language) -> Language:
    """Split `tacos🫠`, `naan(garlic)`, `1.dal:4/5`, `-dal-`, `dalRice`, and invisible marks."""
    _set_patterns(nlp.tokenizer, _review_patterns(nlp.Defaults))
    return add_shortcuts(nlp)


def add_shortcuts(nlp: Language) -> Language:
    """The same tokens, more quickly. Rules other than ours for English are left as they are."""
    ours = {}
    for name, pattern in _review_patterns(English.Defaults).items():
        compiled = getattr(getattr(nlp.tokenizer, name, None), "__self__", None)
        if getattr(compiled, "pattern", "") == pattern:
            ours[name] = f"{_SHORTCUTS[name]}(?:{pattern})"
    if ours:
        _set_patterns(nlp.tokenizer, ours)
    return nlp


def _review_patterns(defaults: Any) -> dict[str, str]:
    marks = _EMOJI, _BULLET, INVISIBLE
    prefixes = [_LONG_RUN, *(defaults.prefixes or ()), *marks, _STRAY_BEFORE]
    stop = rf"(?<={INVISIBLE}|{_EMOJI})\."
    suffixes = [_LONG_RUN, *(defaults.suffixes or ()), *marks, _STRAY_AFTER, stop]
    # First, as spaCy's own would leave an emoji's variation selector on the next word.
    symbol = f"(?:{_EMOJI}|{_BULLET}){INVISIBLE}*"
    infixes = [symbol, *(defaults.infixes or ()), *_BETWEEN_WORDS, *_RUN_TOGETHER]
    return {
        "prefix_search": compile_prefix_regex(prefixes).pattern,
        "suffix_search": compile_suffix_regex(suffixes).pattern,
        "infix_finditer": compile_infix_regex(infixes).pattern,
        "url_match": _ADDRESS + URL_PATTERN,
    }


def _set_patterns(tokenizer: Any, patterns: dict[str, str]) -> None:
    # Each setter would read all the special cases again.
    rules, tokenizer.rules = tokenizer.rules, {}
    for name, pattern in patterns.items():
        setattr(tokenizer, name, getattr(re.compile(pattern), name.partition("_")[2]))
    tokenizer.rules = rules
