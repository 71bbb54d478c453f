from pathlib import Path
from typing import Annotated

from typer import Argument

from .guard import WRITES
from .options import By, Column, Corrections, Menu


def link(
    source: Annotated[Path, Argument(metavar="INPUT", help="What `menuner extract` wrote.")],
    output: Annotated[Path, Argument(help="A new file, in any of extract's formats."), WRITES],
    menu: Menu = None,
    corrections: Corrections = None,
    by: By = None,
    column: Column = None,
) -> None:
    """Link extracted dishes again, to a menu or by corrections. No model runs."""
    from ..analysis.extraction.linking import Linking
    from ..analysis.link import link

    counts = link(source, output, Linking(menu, corrections, by), column)
    on_menu = f", {counts['menu_item']:,} on the menu" if menu else ""
    print(f"{output}: {counts['mentions']:,} mentions, {counts['id']:,} in the catalogue{on_menu}")
