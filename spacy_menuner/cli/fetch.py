from pathlib import Path
from typing import Annotated

from typer import Argument


def fetch(
    project: Annotated[Path, Argument(help="The folder of project.yml.")] = Path(),
) -> None:
    """Download the project's assets and verify their checksums."""
    from ..workflow.assets import fetch_assets

    for path in fetch_assets(project):
        print(f"Downloaded {path}")
    print("All assets are in place")
