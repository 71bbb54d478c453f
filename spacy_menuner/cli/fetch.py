from pathlib import Path
from typing import Annotated

from typer import Argument, Option


def fetch(
    project: Annotated[Path, Argument(help="The folder of project.yml.")] = Path(),
    only: Annotated[
        list[Path] | None, Option(help="Only the assets under this folder. Repeatable.")
    ] = None,
) -> None:
    """Download the project's assets and verify their checksums."""
    from ..training.workflow.assets import fetch_assets

    for path in fetch_assets(project, only or ()):
        print(f"Downloaded {path}")
    print("All assets are in place")
