"""Telling one input from another by its content."""

from importlib.util import find_spec
from pathlib import Path

from ...corpus.checkpoints import files_in, fingerprint


def locate(name: str | Path) -> Path | None:
    """A file, a folder or an installed pipeline's folder. None if there is no such thing."""
    if name and Path(name).exists():
        return Path(name)
    spec = find_spec(name) if isinstance(name, str) and name.isidentifier() else None
    return Path(spec.origin).parent if spec and spec.origin else None


def identify(name: str | Path) -> str:
    """The fingerprint of what is there. A name such as a Hugging Face model's stands for itself."""
    path = locate(name)
    if path is None:
        return str(name)
    if not path.is_dir():
        return fingerprint("".join(path.suffixes), [path])
    files = {file.relative_to(path).as_posix(): file for file in files_in(path)}
    names = [name for name in files if not any(map(_is_litter, name.split("/")))]
    return fingerprint(names, [files[name] for name in names])


def _is_litter(name: str) -> bool:
    return name.startswith(".") or name == "__pycache__"
