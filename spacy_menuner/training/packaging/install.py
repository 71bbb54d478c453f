"""Installing a pipeline's wheel, without losing the pipeline that it replaces."""

import json
import os
import shlex
import subprocess
import sys
import time
import zlib
from importlib.metadata import Distribution, distributions
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from ...corpus.writing import replacing
from ...errors import InputError
from ..resumable.earlier import earlier_place
from .origin import Origin

_PIP = ["-m", "pip", "install", "--quiet", "--force-reinstall", "--no-deps", "--no-index"]
_ADDED_BY_PIP = {"INSTALLER", "REQUESTED", "direct_url.json"}


def install_wheel(wheel: Path, shelf: Path) -> str:
    """Returns what to tell the user. Afterwards, a wheel under `shelf` holds what was replaced."""
    name = wheel.name.partition("-")[0]
    if not (content := _content_of(wheel)):
        raise InputError(f"{wheel}: not a wheel; the step `package` builds it")
    with ZipFile(wheel) as archive:
        meta = json.loads(archive.read(f"{name}/meta.json"))
    report = f"Installed {name}. {Origin.of(meta)}"
    if old := next(iter(distributions(name=name)), None):
        files = _files(old)
        sums = {key: zlib.crc32(path.read_bytes()) for key, path in files.items() if _is_data(key)}
        if sums == content:
            return f"The installed {name} is up to date"
        kept = next((w for w in sorted(shelf.rglob("*.whl")) if _content_of(w) == sums), None)
        kept = kept or _repack(files, shelf / f"{name}-{old.version}-py3-none-any.whl")
        join = subprocess.list2cmdline if os.name == "nt" else shlex.join
        replaced = Origin.read(Path(str(old.locate_file(f"{name}/meta.json"))))
        report += (
            f"\nIt replaces another {name}. {replaced}\nTo get that one back:\n"
            f"  {join([sys.executable, *_PIP, str(kept.resolve())])}"
        )
    if subprocess.run([sys.executable, *_PIP, str(wheel)]).returncode:
        raise InputError(f"pip could not install {wheel}")
    return report


def _content_of(wheel: Path) -> dict[str, int]:
    try:
        with ZipFile(wheel) as archive:
            return {file.filename: file.CRC for file in archive.filelist if _is_data(file.filename)}
    except (FileNotFoundError, BadZipFile):
        return {}


def _is_data(name: str) -> bool:
    return ".dist-info/" not in name


def _files(installed: Distribution) -> dict[str, Path]:
    return {
        file.as_posix(): Path(file.locate())
        for file in installed.files or ()
        if file.suffix != ".pyc" and file.name not in _ADDED_BY_PIP and Path(file.locate()).exists()
    }


def _repack(files: dict[str, Path], name: Path) -> Path:
    wheel = earlier_place(name, time.time())
    with (
        replacing(wheel) as draft,
        ZipFile(draft, "w", ZIP_DEFLATED, strict_timestamps=False) as archive,
    ):
        for key, path in files.items():
            archive.write(path, key)
    return wheel
