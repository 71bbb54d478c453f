"""Normalising text the same way for pretraining and for serving."""

import re
import unicodedata

# Control, zero-width, direction and variation characters.
INVISIBLE = (
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\ufe00-\ufe0f\ufeff\U000e0000-\U000e01ef]"
)
_INVISIBLE_OR_HALF_A_PAIR = re.compile(f"{INVISIBLE}|[\ud800-\udfff]")
_PLAIN_QUOTES = str.maketrans("‘’“”", "''\"\"")


def normalise(text: str) -> str:
    """NFC, with straight quotes, single spaces and no invisible characters."""
    text = _INVISIBLE_OR_HALF_A_PAIR.sub("", text)
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).translate(_PLAIN_QUOTES)
    return " ".join(text.split())
