"""Fetching a project's assets. Unlike `spacy project assets`, a failure here is an error."""

import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import requests
from weasel.util import load_project_config

from ...corpus.writing import replacing
from ...errors import InputError


def fetch_assets(project: Path, only: Sequence[Path] = ()) -> Iterator[Path]:
    """Download each asset that is missing or has the wrong checksum, and yield its path."""
    assets = _assets(project)
    for folder in only:
        if not any(dest.is_relative_to(folder) for dest in assets):
            raise InputError(f"project.yml has no asset under {folder}")
    for dest, asset in assets.items():
        if not only or any(map(dest.is_relative_to, only)):
            yield from _fetch(project / dest, asset)


def fetch_inputs(project: Path, inputs: Sequence[Path]) -> Iterator[Path]:
    """The same, for the assets that are among the inputs, or directly in one."""
    for dest, asset in _assets(project).items():
        if dest in inputs or dest.parent in inputs:
            yield from _fetch(project / dest, asset)


def _assets(project: Path) -> dict[Path, dict[str, Any]]:
    return {Path(asset["dest"]): asset for asset in load_project_config(project).get("assets", [])}


def _fetch(path: Path, asset: dict[str, Any]) -> Iterator[Path]:
    checksum = asset.get("checksum")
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
