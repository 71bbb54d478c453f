"""One report, or one file of summaries, from reviews or from what `extract` made of them."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ...corpus.corrections import read_corrections
from ...corpus.guard import guard_outputs
from ...corpus.writing import write_text
from ...errors import InputError
from .answers import top_answers
from .changes import find_changes
from .extracted import is_extracted
from .page.render import render_page
from .ranking import rank
from .reading import read_reviews
from .reviews import Options, Reading
from .summaries import SUFFIXES, write_summaries
from .table import is_ranking, table_paths, write_tables


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Millions of small objects stay to the end, and the collector would keep going over them."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def report(source: Path, output: Path, options: Options, *, title: str) -> list[str]:
    """Returns the lines to print."""
    if output.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{output}: the name must end in .html")
    tables = table_paths(output, by=bool(options.by), menu=bool(options.menu))
    source = _dishes(source, output, options, dict.fromkeys(tables.values(), is_ranking))
    with _without_collecting():
        return _write_report(read_reviews(source, options), output, tables, options, title)


def _write_report(
    reading: Reading, output: Path, tables: dict[str, Path], options: Options, title: str
) -> list[str]:
    ranking = rank(reading.reviews, reading.names, ingredients=options.ingredients)
    changes = find_changes(reading.reviews, ranking)
    answers = top_answers(reading, ranking, changes)
    page = render_page(
        reading,
        changes,
        title=title,
        answers=answers,
        corrections=read_corrections(options.corrections) if options.corrections else [],
        ingredients=options.ingredients,
    )
    write_tables(tables, reading)
    write_text(output, page.html)
    written = f"Wrote {', '.join(map(str, [output, *tables.values()]))}"
    return [*answers, "", *reading.notes, *page.notes, written]


def summarize(source: Path, output: Path, options: Options, *, families: bool) -> list[str]:
    """Returns the lines to print."""
    if output.suffix.lower() not in SUFFIXES:
        raise InputError(f"{output}: the name must end in {' or '.join(SUFFIXES)}")
    source = _dishes(source, output, options, {})
    with _without_collecting():
        reading = read_reviews(source, options)
        count = write_summaries(output, reading, families=families, ingredients=options.ingredients)
    return [*reading.notes, f"{output}: {count:,} {'summary' if count == 1 else 'summaries'}"]


def _dishes(
    source: Path, output: Path, options: Options, beside: dict[Path, Callable[[Path], bool]]
) -> Path:
    """`extract`'s output, made now if need be.

    `beside` has the other files that will be written, each with the test of an earlier one.
    """
    reads = list(filter(None, [source, options.menu, options.corrections]))
    if source.is_dir() and source.samefile(output.parent):
        raise InputError(f"{output} and its tables would be read as reviews; name another folder")
    if is_extracted(source, options.column, options.sheet):
        guard_outputs(reads, [output], unnamed=beside)
        return source
    # Only now, as spaCy takes seconds to import.
    from .kept import extract_once, is_kept, kept_path

    kept = kept_path(output)
    guard_outputs(reads, [output], unnamed=beside | {kept: is_kept})
    extract_once(source, kept, options)
    return kept
