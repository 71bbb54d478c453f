"""The one rule on what a command may replace."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from ..errors import InputError


def guard_outputs(
    reads: Iterable[Path],
    named: Iterable[Path] = (),
    *,
    unnamed: Mapping[Path, Callable[[Path], bool]] | None = None,
) -> None:
    """Refuse to replace what is read, or a file that the user did not name and we did not write.

    `named` are the outputs that the user chose. `unnamed` are those that the command derives from
    them, each with a test of whether a file that stands there is an earlier output.
    """
    sources = [path for path in reads if path.exists()]
    outputs = [*named, *(unnamed or ())]
    places = [output.resolve() for output in outputs]
    for output, place in zip(outputs, places, strict=True):
        if places.count(place) > 1:
            raise InputError(f"{output} is named for two outputs; choose another name for one")
        if Path.cwd().is_relative_to(place):
            raise InputError(f"writing {output} would replace the current folder; name another")
        for source in sources:
            if _would_replace(output, source):
                raise InputError(
                    f"writing {output} would replace the input {source}; choose another name"
                )
    for output, is_ours in (unnamed or {}).items():
        if output.exists() and not is_ours(output):
            raise InputError(
                f"this would also write {output}, and replace a file that is not an earlier "
                "result; choose another name, or move that file"
            )


def _would_replace(output: Path, source: Path) -> bool:
    if not output.exists():
        return False
    if _is_within(source, output):
        return True
    # A corpus is often kept in the folder that it was made from.
    return output.is_file() and output.suffix != ".spacy" and _is_within(output, source)


def _is_within(path: Path, place: Path) -> bool:
    """By identity, so that links and other letter case do not hide it."""
    resolved = path.resolve()
    return any(place.samefile(part) for part in (resolved, *resolved.parents))
