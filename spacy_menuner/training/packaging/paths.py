"""Taking the trainer's paths out of a pipeline's config. Serving opens none of them."""

from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any

from confection import Config


def remove_paths(pipeline: Path) -> None:
    file = pipeline / "config.cfg"
    config = Config().from_disk(file, interpolate=False)
    # An interpolated config has copies of them in other sections.
    named = {value for value in config.get("paths", {}).values() if isinstance(value, str)}
    _blank(config, named)
    config.to_disk(file, interpolate=False)


def _blank(section: dict[str, Any], named: set[str]) -> None:
    for key, value in section.items():
        if isinstance(value, dict):
            _blank(value, named)
        elif isinstance(value, str) and _is_path(value, named) and not key.startswith("@"):
            section[key] = ""


def _is_path(value: str, named: set[str]) -> bool:
    forms = PurePosixPath(value), PureWindowsPath(value)
    if not any(len(form.parts) > 1 for form in forms):
        # A bare word, such as `tagger`, may name other things too.
        return value in named and "." in value
    return value in named or value.startswith((".", "~")) or any(f.is_absolute() for f in forms)
