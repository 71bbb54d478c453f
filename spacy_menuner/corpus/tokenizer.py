"""Tokenizer rules for reviews, where marks are often stuck to a dish's name."""

from typing import Any

from spacy.lang.char_classes import ALPHA
from spacy.language import Language
from spacy.util import compile_infix_regex, compile_prefix_regex, compile_suffix_regex

from .text import INVISIBLE

# Whole blocks, because spaCy's own list lacks the newer emoji and the skin tones.
_EMOJI = "[\u2600-\u27bf\U0001f000-\U0001faff]"
_BETWEEN_WORDS = rf"(?<=[{ALPHA}])(?:[!?;\"()\[\]]+|[&+*])(?=[{ALPHA}])"
# One token. spaCy would take the marks off one by one, and search the whole word each time.
_LONG_RUN = r"(?<![\W_])[\W_]{32,}+"
_STRAY_BEFORE = rf"[.+-](?=[{ALPHA}]{{2}})"
_STRAY_AFTER = rf"(?<=[{ALPHA}]{{2}})-"


def add_review_rules(nlp: Language) -> Language:
    """Split `tacos🫠`, `naan(garlic)`, `rice!!Loved`, `-dal-`, and invisible marks at word ends."""
    defaults = nlp.Defaults
    tokenizer: Any = nlp.tokenizer
    prefixes = [_LONG_RUN, *(defaults.prefixes or ()), _EMOJI, INVISIBLE, _STRAY_BEFORE]
    stop = rf"(?<={INVISIBLE}|{_EMOJI})\."
    suffixes = [_LONG_RUN, *(defaults.suffixes or ()), _EMOJI, INVISIBLE, _STRAY_AFTER, stop]
    infixes = [*(defaults.infixes or ()), _EMOJI, _BETWEEN_WORDS]
    tokenizer.prefix_search = compile_prefix_regex(prefixes).search
    tokenizer.suffix_search = compile_suffix_regex(suffixes).search
    tokenizer.infix_finditer = compile_infix_regex(infixes).finditer
    return nlp
