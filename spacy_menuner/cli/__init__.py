"""The `menuner` command. Commands import what they need when they run, so that help is quick."""

import sys

import typer

from ..errors import InputError
from .convert import convert
from .pretrain import pretrain

app = typer.Typer(
    help="Find dish names in restaurant reviews.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for _command in (convert, pretrain):
    app.command()(_command)


def main() -> None:
    try:
        app(prog_name="menuner")
    except (InputError, OSError) as error:
        sys.exit(f"Error: {error}")
