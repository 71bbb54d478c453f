"""Normalising text the same way for pretraining and for serving."""

import re
import unicodedata

# Control, zero-width, direction and variation characters, and halves of surrogate pairs.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\ud800-\udfff\ufe00-\ufe0f\ufeff\U000e0000-\U000e01ef]"
)
_PLAIN_QUOTES = str.maketrans("‘’“”", "''\"\"")


def normalise(text: str) -> str:
    """NFC, with straight quotes, single spaces and no invisible characters."""
    text = _INVISIBLE.sub("", text)
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).translate(_PLAIN_QUOTES)
    return " ".join(text.split())
