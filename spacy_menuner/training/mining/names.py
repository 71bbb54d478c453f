"""Reading a list of names."""

from pathlib import Path

from ...corpus.files import read_lines
from ...corpus.text import normalise
from ...errors import InputError, quote

_MAX_WORDS = 12


def read_names(path: Path) -> list[str]:
    """A name a line. Empty lines and `# comments` are skipped."""
    names = []
    for number, line in read_lines(path):
        name = normalise(line).strip('"')
        if not name or name.startswith("#"):
            continue
        if any(mark in line.strip() for mark in "\t,;|") or len(name.split()) > _MAX_WORDS:
            problem = f"expected one name with no comma or other column, found {quote(line)}"
            raise InputError.at(path, number, problem)
        names.append(name)
    if not names:
        raise InputError(f"{path}: the list has no name")
    return names
