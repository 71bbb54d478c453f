"""Folders and zips, listed alike."""

import io
import re
import zipfile
from pathlib import Path
from typing import TypeAlias

from ...errors import InputError
from ..files import File, content_suffix

# A dict is a folder in a zip.
Node: TypeAlias = "File | dict[str, Node]"

_HIDDEN = (".", "__MACOSX")
_ENCRYPTED = 0x1


def is_file(node: Node) -> bool:
    """A zip counts as a folder."""
    return not isinstance(node, dict) and not node.is_dir() and content_suffix(node) != ".zip"


def children(node: Node) -> dict[str, Node]:
    """By name, in order, without hidden ones."""
    if isinstance(node, dict):
        found = node
    elif is_file(node):
        found = {}
    elif node.is_dir():
        found = {child.name: child for child in node.iterdir()}
    else:
        found = _list_zip(node)
    return {name: found[name] for name in sorted(found) if not name.startswith(_HIDDEN)}


def _list_zip(path: File) -> dict[str, Node]:
    """In one pass, where `zipfile.Path.iterdir` would read every name for every folder."""
    try:
        archive = zipfile.ZipFile(path if isinstance(path, Path) else io.BytesIO(path.read_bytes()))
    except zipfile.BadZipFile as error:
        raise InputError(f"{path}: cannot be read: {error}") from error
    archive.filename = str(path)  # for messages
    top = zipfile.Path(archive)
    tree: dict = {}
    for entry in archive.infolist():
        if entry.flag_bits & _ENCRYPTED:
            raise InputError(f"{path}: it has a password; unzip it, and name the folder")
        # Windows PowerShell writes backslashes.
        *folders, name = re.split(r"[/\\]", entry.filename)
        folder = tree
        for step in folders:
            if step not in ("", "."):
                folder = folder.setdefault(step, {})
        if name:
            folder[name] = zipfile.Path(top.root, entry.filename)
    return tree
