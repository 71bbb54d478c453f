"""Choosing the files to read, and counting the others."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import NamedTuple

from ...errors import InputError
from ..conversion import Conversion
from ..files import File, content_suffix
from .states import FINISHED, States, read_states
from .tree import Node, children, is_file

_SUFFIX = re.compile(r"\.(tsv3?|conll\w*|iob(\d|es)?|bio(es)?|bilou|biluo|txt|xml)")
_PROJECT_FOLDERS = ("annotation", "curation", "annotation_ser")
# What a document looked like before anyone opened it.
_UNTOUCHED = "INITIAL_CAS"


class Source(NamedTuple):
    path: File
    # Then a document with no span has no entity. Otherwise it may only be unread.
    is_finished: bool


@dataclass
class Finder:
    conversion: Conversion
    annotator: str | None
    unfinished: bool
    _annotators: set[str] = field(default_factory=set)

    def find(self, source: Path) -> list[Source]:
        if not source.exists():
            raise InputError(f"{source}: no such file or folder")
        if is_file(source):
            return [Source(source, self.unfinished)]
        sources = list(self._walk(source, str(source)))
        if self.annotator and self._annotators and not any(map(self._is_chosen, self._annotators)):
            raise InputError(
                f"{source}: no annotation file by {self.annotator}; "
                f"name one with --annotator: {', '.join(sorted(self._annotators))}"
            )
        if not sources:
            raise InputError(
                f"{source}: no annotation file to read; expected .tsv, .conll, .iob, .txt, .xml "
                "or .json. In a project's export, choose WebAnno TSV 3 or CoNLL 2002 as the "
                f"secondary format{self.conversion.describe_left_out()}"
            )
        return sources

    def _walk(self, node: Node, where: str) -> Iterator[Source]:
        if not isinstance(node, dict) and is_file(node):
            if _is_readable(node.name) or content_suffix(node) in (".json", ".jsonl"):
                yield Source(node, self.unfinished)
            else:
                self.conversion.leave_out("not named as an annotation file", node)
            return
        entries = children(node)
        if _is_project(entries):
            yield from self._project(entries, where)
        else:
            for name, child in entries.items():
                yield from self._walk(child, f"{where}/{name}")

    def _project(self, entries: dict[str, Node], where: str) -> Iterator[Source]:
        states = read_states(entries)
        for name, node in entries.items():
            if is_file(node) and _is_readable(name):
                self.conversion.leave_out("beside a project's folders, not in them", node)
        annotated, curated, texts = (
            children(entries.get(name, {})) for name in ("annotation", "curation", "source")
        )
        for name in sorted({*annotated, *curated, *texts, *states.documents}):
            work = dict(_files_by_user(annotated.get(name, {})))
            self._annotators.update(work)
            curation = dict(_files_by_user(curated.get(name, {})))
            state = states.of_document(name)
            if curation and (self.unfinished or state in (FINISHED, None)):
                yield Source(next(iter(curation.values())), self.unfinished or state == FINISHED)
            elif work or not curation:
                yield from self._annotators_file(name, work, states, where)
            else:
                self._leave_unfinished(state, name)

    def _annotators_file(
        self, name: str, work: dict[str, File], states: States, where: str
    ) -> Iterator[Source]:
        users = {user: states.of_annotator(name, user) for user in work if self._is_chosen(user)}
        ready = [user for user, state in users.items() if state in (FINISHED, None)]
        if self.unfinished:
            ready = ready or [user for user in users if users[user] == "in progress"] or [*users]
        if len(ready) > 1:
            raise InputError(
                f"{where}: {name} is not curated, and has several annotators; "
                f"name one with --annotator: {', '.join(ready)}"
            )
        if ready:
            yield Source(work[ready[0]], self.unfinished or users[ready[0]] == FINISHED)
        elif users:
            self._leave_unfinished(min(map(str, users.values())), name)
        elif work:
            self.conversion.leave_out(f"not annotated by {self.annotator}", name)
        else:
            self.conversion.leave_out("not annotated, or not in a format that is read", name)

    def _leave_unfinished(self, state: str | None, name: str) -> None:
        self.conversion.leave_out(f"{state} (--unfinished takes these)", name)

    def _is_chosen(self, user: str) -> bool:
        return not self.annotator or user.lower() == self.annotator.lower()


def _is_project(entries: dict[str, Node]) -> bool:
    """It has a folder for each document, which a user's own `annotation` folder does not."""
    documents = (d for name in _PROJECT_FOLDERS for d in children(entries.get(name, {})).values())
    return not all(map(is_file, documents))


def _files_by_user(document: Node) -> Iterator[tuple[str, File]]:
    for name, node in children(document).items():
        if isinstance(node, dict) or not is_file(node):
            yield from _files_by_user(node)
        elif _is_readable(name) and PurePath(name).stem != _UNTOUCHED:
            yield PurePath(name).stem, node


def _is_readable(name: str) -> bool:
    return bool(_SUFFIX.fullmatch(content_suffix(Path(name))))
