"""Reading the project's label files, which docs/labels.md describes."""

import hashlib
from collections.abc import Iterable, Mapping
from typing import Any

from .aspects import expecting
from .conversion import Conversion
from .files import File
from .gold import Extent, Target, get_targets, set_targets
from .json_files import open_json
from .polarity import settle
from .spans import RawSpan, build_doc


def review_hash(text: str) -> str:
    return hashlib.sha256(text.strip().encode(errors="surrogatepass")).hexdigest()


def find_reviews(paths: Iterable[File], reviews: Iterable[str]) -> dict[str, str]:
    """Those that the files' stand-off labels belong to, by hash."""
    records = (record for path in paths for _, record, _ in open_json(path)())
    wanted = {str(record["sha256"]) for record in records if "sha256" in record}
    hashed = ((review_hash(text), text.strip()) for text in (reviews if wanted else ()))
    return {digest: text for digest, text in hashed if digest in wanted}


def read_labels(path: File, reviews: Mapping[str, str], conversion: Conversion) -> None:
    """One Doc for each text. Its dishes are entities, and its other aspects only targets."""
    for line, record, _ in open_json(path)():
        with expecting("a text or its sha256, and dishes with offsets", path, line):
            if "sha256" in record and "text" not in record and record["sha256"] not in reviews:
                conversion.leave_out(f"in {path}, but not among the raw reviews", f"line {line}")
                continue
            text = reviews.get(record.get("sha256", "")) or record["text"]
            if "start" in record:
                text = text[slice(*_extent(record["start"], record["end"], text))]
            dishes = [_span(dish, text, conversion, line) for dish in record["dishes"]]
            others = [_span(other, text, conversion, line) for other in record.get("aspects", ())]
            doc = build_doc(text, dishes, path, conversion)
            aspects = [Target(s.start, s.end, settle(s.polarities), s.opinions) for s in others]
            set_targets(doc, [*get_targets(doc), *aspects])
        conversion.documents.append([doc])


def _span(marked: dict[str, Any], text: str, conversion: Conversion, line: int) -> RawSpan:
    polarity, said = marked.get("sentiment"), marked.get("opinions")
    return RawSpan(
        *_extent(marked["start"], marked["end"], text),
        conversion.default_label,
        line,
        polarities=(polarity,) if polarity else (),
        opinions=None if said is None else tuple(_extent(start, end, text) for start, end in said),
    )


def _extent(start: int, end: int, text: str) -> Extent:
    if not 0 <= start < end <= len(text):
        raise ValueError(f"{start} to {end}, in a text of {len(text)} characters")
    return start, end
