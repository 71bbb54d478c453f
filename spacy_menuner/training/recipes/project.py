"""The project's files in the folder of a run: a clone's own, or copies of the package's."""

import json
import shutil
from importlib.resources import files
from pathlib import Path

from ...corpus.checkpoints import fingerprint
from ...corpus.writing import replacing, write_text
from ...errors import InputError

# setup.py puts the same files into the wheel.
_SHIPPED = (
    "project.yml",
    "configs/**/*.*",
    "assets/starter/*.*",
    "assets/labels/*.*",
    "assets/sample/*.*",
    "docs/model-card.md",
)
_COPIES = ".menuner-project.json"


def shipped_files() -> dict[str, Path]:
    package = Path(str(files("spacy_menuner")))
    # An editable install has no such folder, and lies in the clone.
    root = package / "_project" if (package / "_project").is_dir() else package.parent
    paths = (path for pattern in _SHIPPED for path in sorted(root.glob(pattern)))
    return {path.relative_to(root).as_posix(): path for path in paths}


class Project:
    """Only `update` writes. It replaces or removes nothing but a copy that is as it was made."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._is_clone = (folder / "spacy_menuner").is_dir() and (folder / "project.yml").exists()
        self._shipped = {} if self._is_clone else shipped_files()
        self._current = {name: _digest(path) for name, path in self._shipped.items()}
        record = folder / _COPIES
        self._copied: dict[str, str] = json.loads(record.read_bytes()) if record.exists() else {}
        self._wanted = [name for name in self._shipped if self._needs_copy(name)]

    def file(self, name: str) -> Path:
        """Where to read what will be in that file after `update`."""
        return self._shipped[name] if name in self._wanted else self.folder / name

    def recipes(self) -> dict[str, Path]:
        here = (path.relative_to(self.folder) for path in self.folder.glob("configs/recipes/*.yml"))
        paths = sorted({*here, *map(Path, self._shipped)})
        return {p.stem: self.file(p.as_posix()) for p in paths if p.match("configs/recipes/*.yml")}

    def update(self) -> None:
        if self._is_clone:
            return
        for name in self._wanted:
            with replacing(self.folder / name) as draft:
                shutil.copyfile(self._shipped[name], draft)
        for name in self._copied.keys() - self._shipped.keys():
            if _digest(self.folder / name) == self._copied[name]:
                (self.folder / name).unlink()
        if self._copied != self._current:
            write_text(self.folder / _COPIES, json.dumps(self._current, indent=2))
        if self._wanted:
            print(f"Copied {len(self._wanted)} of the package's project files to this folder")

    def _needs_copy(self, name: str) -> bool:
        path, copied = self.folder / name, self._copied.get(name)
        if not path.exists():
            return True
        if (found := _digest(path)) == self._current[name] or copied == self._current[name]:
            return False
        if copied and found == copied:
            return True
        problem = (
            "has your changes, but is from another release of spacy-menuner"
            if copied
            else "is not spacy-menuner's, whose project has a file of that name"
        )
        raise InputError(
            f"{name} {problem}; rename it, or run in another folder. "
            f"This release's is {self._shipped[name]}"
        )


def _digest(path: Path) -> str | None:
    return fingerprint(None, [path]) if path.is_file() else None
