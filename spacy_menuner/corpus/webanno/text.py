"""How the format writes text: backslash escapes, and offsets in UTF-16 units."""

import re
from itertools import accumulate

_CONTROLS = {"t": "\t", "n": "\n", "r": "\r", "f": "\f", "b": "\b"}
_LETTERS = {control: letter for letter, control in _CONTROLS.items()}
# Up to version 3.1, text had Java's escapes.
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)")


def unescape(text: str) -> str:
    def replace(match: re.Match) -> str:
        code = match[1]
        return chr(int(code[1:], 16)) if len(code) == 5 else _CONTROLS.get(code, code)

    # The round trip joins the two halves of an escaped emoji.
    return _ESCAPE.sub(replace, text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def escape_text(text: str) -> str:
    return re.sub(r"[\\\t\r\f\x08]", _escaped, text)


def escape_label(label: str) -> str:
    return re.sub(r"[\\\[\]|_;*\t\n]|->", _escaped, label)


def _escaped(match: re.Match) -> str:
    return "\\" + _LETTERS.get(match[0], match[0])


def utf16_offsets(text: str) -> list[int]:
    """The offset of each character, and of the end."""
    return list(accumulate((1 + (ord(character) > 0xFFFF) for character in text), initial=0))
