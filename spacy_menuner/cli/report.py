from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from .guard import WRITES
from .options import AnyLanguage, By, Column, Corrections, Menu, MinScore, Model, Sheet, named_path

Source = Annotated[
    Path,
    Argument(parser=named_path, metavar="INPUT", help="Reviews, or what `menuner extract` wrote."),
]
Rating = Annotated[str | None, Option(help="The column of stars, if it is unusual; or none.")]
Date = Annotated[str | None, Option(help="The column of dates, if it is unusual; or none.")]
DateOrder = Annotated[Literal["dmy", "mdy", "ymd"] | None, Option(help="How to read 01/02/2024.")]
Labels = Annotated[list[str] | None, Option(help="A label to rank in place of MENU. Repeatable.")]
Ingredients = Annotated[bool, Option("--ingredients", help="Rank ingredients with the dishes.")]
Processes = Annotated[int, Option(min=1, help="Worker processes, for raw reviews.")]


def report(
    source: Source,
    output: Annotated[
        Path, Argument(help="The .html page to write. Its tables go beside it."), WRITES
    ],
    menu: Menu = None,
    by: By = None,
    corrections: Corrections = None,
    title: Annotated[str, Option(help="The page's title.")] = "What guests say about each dish",
    rating: Rating = None,
    date: Date = None,
    date_order: DateOrder = None,
    ingredients: Ingredients = False,
    label: Labels = None,
    min_score: MinScore = 0.0,
    column: Column = None,
    sheet: Sheet = None,
    model: Model = "en_menuner",
    any_language: AnyLanguage = False,
    processes: Processes = 1,
) -> None:
    """Say which dishes to promote or fix, on one HTML page and as CSV."""
    arguments = locals()
    from ..analysis.report import run

    _show(run.report(source, output, run.Options.of(arguments), title=title))


def summarize(
    source: Source,
    output: Annotated[Path, Argument(help="The .md or .jsonl file to write."), WRITES],
    menu: Menu = None,
    by: By = None,
    corrections: Corrections = None,
    families: Annotated[bool, Option("--families", help="Fold dishes into families.")] = False,
    date: Date = None,
    date_order: DateOrder = None,
    rating: Rating = None,
    ingredients: Ingredients = False,
    label: Labels = None,
    min_score: MinScore = 0.0,
    column: Column = None,
    sheet: Sheet = None,
    model: Model = "en_menuner",
    any_language: AnyLanguage = False,
    processes: Processes = 1,
) -> None:
    """Write each dish's praise and complaints, with counts and quotes."""
    arguments = locals()
    from ..analysis.report import run

    _show(run.summarize(source, output, run.Options.of(arguments), families=families))


def _show(lines: list[str]) -> None:
    for line in lines:
        # A review's own words may be among them, and must not steer the terminal.
        print("".join(letter if letter.isprintable() else " " for letter in line))
