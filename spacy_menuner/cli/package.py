from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .guard import FILLS, READS
from .options import named_path


def package(
    model: Annotated[Path, Argument(help="A trained pipeline's folder.")],
    output: Annotated[Path, Argument(parser=named_path, help="The folder for the wheel."), FILLS],
    name: Annotated[str, Option(help="The name after the language code.")] = "menuner",
    version: Annotated[str, Option(help="The pipeline's version.")] = "0.1.0",
    recipe: Annotated[str, Option(help="Its recipe, if its meta names none.")] = "",
    corpus: Annotated[str, Option(help="Its corpus, if its meta names none.")] = "",
    terms: Annotated[str, Option(help="The terms of its data, if its meta has none.")] = "",
    card: Annotated[
        str, Option(help="A model card in Markdown, to ship as README.md."), READS
    ] = "",
) -> None:
    """Build a wheel that loads offline."""
    from ..training.packaging.wheel import build_wheel

    stated = {"recipe": recipe, "corpus": corpus, "terms": terms}
    wheel = build_wheel(
        model,
        output,
        name=name,
        model_version=version,
        stated={field: value for field, value in stated.items() if value},
        card=Path(card) if card else None,
    )
    print(f"{wheel}: {wheel.stat().st_size / 1e6:,.0f} MB")
