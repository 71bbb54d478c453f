"""Telling an annotation file's format from its content."""

import re
from itertools import islice

from ..errors import InputError
from .files import File, content_suffix, open_bytes, read_lines
from .json_files import open_json
from .tools.read import tool_of

_FIRST_LINES = {
    "xml": re.compile(r"\s*<(\?xml|sentences|Reviews)\b"),
    "tsv3": re.compile(r'\s*"?#FORMAT=WebAnno TSV 3', re.IGNORECASE),
    "tsv2": re.compile(r"\s*(# *(de\.tudarmstadt|webanno)\.|#id=\d)"),
}
_JSON = re.compile(r'\s*(\[\s*)?\{\s*"')
_JSON_KEYS = {"raw_words": "memd", "dishes": "labels", "sha256": "labels", "words": "asote"}
_CONLLU_ROW = re.compile(r"[\d.-]+(\t[^\t]+){9}")
_TOP_RECORDS = 1000

# The formats that are not read, with the reason.
UNREAD = {
    "conllu": "CoNLL-U, which has no column of entity tags",
    "json": "JSON with no spans, as Label Studio, doccano or Prodigy would give them",
}


def format_of(path: File) -> str:
    with open_bytes(path) as file:
        start = file.read(4096).decode("utf-8-sig", "replace")
    if _JSON.match(start) or content_suffix(path) in (".json", ".jsonl"):
        top = [record for _, record, _ in islice(open_json(path)(), _TOP_RECORDS)]
        own = (kind for key, kind in _JSON_KEYS.items() if top and key in top[0])
        return next(own, None) or tool_of(top) or "json"
    number, line = next((row for row in read_lines(path) if row[1].strip()), (1, ""))
    kind = next((kind for kind, first in _FIRST_LINES.items() if first.match(line)), "iob")
    if kind == "tsv2":
        problem = "this is WebAnno TSV 2; export again, choosing the format WebAnno TSV v3"
        raise InputError.at(path, number, problem)
    if kind == "iob" and "annotation_id" in line:
        problem = "this is Label Studio's table; export again, choosing the format JSON"
        raise InputError.at(path, number, problem)
    if kind == "iob":
        rows = (line for _, line in read_lines(path) if line.strip() and not line.startswith("#"))
        return "conllu" if _CONLLU_ROW.fullmatch(next(rows, "")) else kind
    return kind
