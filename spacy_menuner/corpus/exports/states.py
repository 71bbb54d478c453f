"""How far the work on each document of a project has come."""

import json
import re
from dataclasses import dataclass, field

from ...errors import InputError
from ..files import open_bytes
from .tree import Node

# WebAnno puts a number in the name.
_PROJECT_FILE = re.compile(r"exportedproject.*\.json")
FINISHED = "finished"
_WORDS = {"FINISHED": FINISHED, "PROGRESS": "in progress", "NEW": "new", "IGNORE": "ignored"}


@dataclass
class States:
    """A state is finished, in progress, new or ignored, or None if the export does not say."""

    documents: dict[str, str] = field(default_factory=dict)
    work: dict[tuple[str, str], str] = field(default_factory=dict)

    def of_document(self, document: str) -> str | None:
        return _in_words(self.documents.get(document))

    def of_annotator(self, document: str, annotator: str) -> str | None:
        return _in_words(self.work.get((document, annotator))) or self.of_document(document)


def read_states(entries: dict[str, Node]) -> States:
    file = next((node for name, node in entries.items() if _PROJECT_FILE.fullmatch(name)), {})
    if isinstance(file, dict):
        return States()
    with open_bytes(file) as raw:
        content = raw.read()
    try:
        project = json.loads(content)
        documents, work = (project.get(f"{k}_documents") or () for k in ("source", "annotation"))
        return States(
            {entry["name"]: entry.get("state") for entry in documents},
            {(entry["name"], entry["user"]): entry.get("state") for entry in work},
        )
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise InputError(f"{file}: the list of documents is damaged; export again") from error


def _in_words(state: str | None) -> str | None:
    """Versions differ: IN_PROGRESS, INPROGRESS, CURATION_IN_PROGRESS."""
    if not state:
        return None
    return next((words for end, words in _WORDS.items() if state.endswith(end)), state.lower())
