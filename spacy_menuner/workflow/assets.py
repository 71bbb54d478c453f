"""Fetching a project's assets. Unlike `spacy project assets`, a failure here is an error."""

import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path

import requests
from weasel.util import load_project_config

from ..errors import InputError
from ..writing import replacing


def fetch_assets(project: Path, only: Sequence[Path] = ()) -> Iterator[Path]:
    """Download each asset that is missing or has the wrong checksum, and yield its path."""
    assets = load_project_config(project).get("assets", [])
    for folder in only:
        if not any(Path(asset["dest"]).is_relative_to(folder) for asset in assets):
            raise InputError(f"project.yml has no asset under {folder}")
    for asset in assets:
        if only and not any(map(Path(asset["dest"]).is_relative_to, only)):
            continue
        path, checksum = project / asset["dest"], asset.get("checksum")
        if "url" in asset and not (path.exists() and checksum in (None, _md5(path))):
            _download(asset["url"], path, checksum)
            yield path


def _download(url: str, path: Path, checksum: str | None) -> None:
    with replacing(path) as draft:
        try:
            with requests.get(url, stream=True, timeout=60) as response, draft.open("wb") as file:
                response.raise_for_status()
                file.writelines(response.iter_content(2**20))
        except requests.RequestException as error:
            raise InputError(f"cannot download {url}: {error}") from error
        if checksum not in (None, found := _md5(draft)):
            raise InputError(f"{url} has the checksum {found}, but project.yml expects {checksum}")


def _md5(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "md5").hexdigest()
