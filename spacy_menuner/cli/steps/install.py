from pathlib import Path
from typing import Annotated

from typer import Option


def install(
    wheel: Path,
    shelf: Annotated[Path, Option(help="The folder of all wheels.")] = Path("packages"),
) -> None:
    """Install a pipeline, and say what it replaces and how to get that back."""
    from ...training.packaging.install import install_wheel

    print(install_wheel(wheel, shelf))
