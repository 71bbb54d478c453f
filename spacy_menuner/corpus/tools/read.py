"""From a tool's export to one Doc for each text."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import PurePath
from typing import Any, NamedTuple

from ...errors import InputError, quote
from ..aspects import expecting
from ..conversion import Conversion
from ..files import File
from ..json_files import open_json
from ..polarity import is_polarity
from ..spans import RawSpan, build_doc
from .doccano import doccano_work, is_doccano
from .label_studio import is_label_studio, label_studio_work
from .offsets import recounted
from .prodigy import is_prodigy, prodigy_work
from .work import Work

_Record = dict[str, Any]
TOOLS: dict[str, tuple[Callable[[_Record], bool], Callable[[_Record], Iterator[Work]]]] = {
    "Label Studio": (is_label_studio, label_studio_work),
    "Prodigy": (is_prodigy, prodigy_work),
    "doccano": (is_doccano, doccano_work),
}


class _Placed(NamedTuple):
    path: File
    line: int
    work: Work


def tool_of(records: list[_Record]) -> str | None:
    return next((tool for tool, (is_its, _) in TOOLS.items() if any(map(is_its, records))), None)


def read_tools(
    files: list[tuple[File, str]],
    conversion: Conversion,
    *,
    annotator: str | None,
    unfinished: bool,
) -> None:
    """Each file is given with its tool. They are read together, as they may share texts."""
    texts: dict[str, list[_Placed]] = defaultdict(list)
    for path, tool in files:
        for placed in _read(path, tool, conversion):
            texts[placed.work.text].append(placed)
    for text, works in texts.items():
        flaws = [_flaw(placed.work, annotator, unfinished) for placed in works]
        if ready := [placed for placed, flaw in zip(works, flaws, strict=True) if not flaw]:
            path, line, work = _chosen(ready)
            conversion.documents.append([build_doc(text, _spans(work, line), path, conversion)])
        else:
            conversion.leave_out(str(flaws[-1]), f"{works[-1].path}:{works[-1].line}")


def _read(path: File, tool: str, conversion: Conversion) -> Iterator[_Placed]:
    for line, record, _ in open_json(path)():
        with expecting(f"a text and its spans, as {tool} exports them", path, line):
            for work in TOOLS[tool][1](record):
                work = work.checked()
                if (marks := recounted(work)) != list(work.marks):
                    conversion.note("offsets were counted as a browser counts them", path, line)
                # doccano writes a file for each annotator.
                annotator = PurePath(path.name).stem if tool == "doccano" else work.annotator
                yield _Placed(path, line, work._replace(marks=marks, annotator=annotator))


def _flaw(work: Work, annotator: str | None, unfinished: bool) -> str | None:
    if annotator and work.annotator.lower() not in ("", annotator.lower()) and not work.is_curated:
        return f"not annotated by {annotator}"
    if work.is_untouched and not unfinished:
        return "no span, and no sign that anyone read it (--unfinished takes these)"
    return work.flaw


def _chosen(works: list[_Placed]) -> _Placed:
    """An annotator's last word counts."""
    curated = [placed for placed in works if placed.work.is_curated]
    latest = {placed.work.annotator: placed for placed in curated[-1:] or works}
    first = next(iter(latest.values()))
    if len({frozenset(_spans(placed.work, 0)) for placed in latest.values()}) > 1:
        problem = f"annotators differ on {quote(first.work.text)}; name one with --annotator"
        raise InputError.at(first.path, first.line, f"{problem}: {', '.join(latest)}")
    return first


def _spans(work: Work, line: int) -> Iterable[RawSpan]:
    """A span labelled as an opinion is no entity, but the words of those that it is related to."""
    opinions = {mark.id: mark[:2] for mark in work.marks if "opinion" in mark.label.lower()}
    for mark in work.marks:
        if "opinion" not in mark.label.lower():
            links = [link for link in work.relations if mark.id in link.ids]
            words = tuple(opinions[key] for link in links for key in link.ids if key in opinions)
            said = (label for link in links for label in link.labels if is_polarity(label))
            polarities = mark.polarities or tuple(said)
            yield RawSpan(*mark[:3], line, polarities, words or None)
