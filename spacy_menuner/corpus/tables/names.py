"""Finding a column by its name. A field inside another has a dotted name: `comment.text`."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ...errors import InputError, quote

_USUAL_TEXT_NAMES = {
    *("text", "review", "reviews", "reviewtext", "reviewbody", "reviewcontent"),
    *("comment", "comments", "content", "body", "feedback"),
}
_RARER_TEXT_NAMES = {
    *("reviewtextpublished", "reviewcomment", "reviewdescription", "reviewfull"),
    *("customerreview", "customerreviews", "userreview", "userreviews", "reviewslist"),
    *("reviewlist", "reviewsdata"),
}
_TEXT_NAMES = _USUAL_TEXT_NAMES | _RARER_TEXT_NAMES
# These may describe the place, unless they are inside a review.
_INNER_TEXT_NAMES = {"description", "snippet", "caption", "message", "original", "full"}
_NOT_THE_REVIEW = {
    *("reply", "replies", "response", "responses", "answer", "answers", "owner", "author"),
    *("reviewer", "name", "title", "summary", "photo", "photos", "images", "dishes", "questions"),
}
_COUNT = re.compile(r"\W*\d[\d.,\s]*k?\W*(reviews?|comments?)?\W*", re.IGNORECASE)
_NUMBERED = re.compile(
    r"(?!column )([^\W\d]+(?: [^\W\d]+)?)(?:[ /#\[]*|\.(?=\d+\.))(\d{1,3})\]?(?:[ _./](.+))?"
)
_MAX_SHOWN = 40


class NoColumnError(InputError):
    """The table has no such column, so it may be a table of something else."""


def matching(names: Iterable[str], wanted: str | None) -> list[str]:
    """By its whole name, or else by the end of a dotted one. None wants review text."""
    names = list(names)
    if wanted is None:
        return _best({name: _text_rank(name) for name in names}) or numbered_reviews(names)[:1]
    return spelt_as(names, wanted) or _best({name: _end_rank(name, wanted) for name in names})


def spelt_as(names: Iterable[str], wanted: str) -> list[str]:
    """Apart from letter case, spaces and underscores. `4` is also `column 4`."""
    names, key = list(names), _key(wanted)
    if wanted in names:
        return [wanted]
    keys = (key, f"column{key}") if key.isdigit() else (key,)
    return [name for name in names if _key(name) in keys]


def numbered_reviews(names: Iterable[str]) -> list[str]:
    """`Review` and `Review 2`, if there are several. `text2` may be only a copy of `text`."""
    bare = {name: without_number(name)[0] for name in names if "review" in name.lower()}
    best = _best({name: _text_rank(name) for name in bare.values()})
    found = [name for name in bare if bare[name] in best]
    return found if len(best) == 1 < len(found) else []


def without_number(name: str) -> tuple[str, int | None]:
    """`reviews/0/text` is `reviews.text`, and 0."""
    if not (match := _NUMBERED.fullmatch(name)):
        return name, None
    inner = match[3].split("/") if match[3] else []
    return ".".join([match[1].rstrip("_"), *inner]), int(match[2])


def find_column(
    names: Iterable[str], wanted: str | None, path: Path, line: int, option: str = "--column"
) -> str:
    names = list(names)
    found = matching(names, wanted)
    if len(found) == 1:
        return found[0]
    what = "of review text" if wanted is None else f"named {wanted!r}"
    problem = f"{'more than one' if found else 'no'} column {what}; name one with {option}"
    error = InputError if found else NoColumnError
    raise error.at(path, line, f"{problem}: {listed(map(quote, found or names))}")


def listed(choices: Iterable[str]) -> str:
    shown = list(choices)
    if len(shown) > _MAX_SHOWN:
        shown[_MAX_SHOWN:] = [f"and {len(shown) - _MAX_SHOWN:,} more"]
    return ", ".join(shown)


def are_counts(values: Iterable[Any]) -> bool:
    """A column named `reviews` often says how many the place has."""
    filled = [text for value in values if value is not None and (text := str(value).strip())]
    return bool(filled) and all(len(text) < 30 and _COUNT.fullmatch(text) for text in filled)


def parts_of(name: str) -> list[str]:
    return re.split(r"(?<=\S)\.(?=\S)", name)


def words_of(name: str) -> list[str]:
    """`reviewReply.update_time` has four."""
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)]


def _text_rank(name: str) -> tuple[int, ...] | None:
    if (key := _key(name)) in _TEXT_NAMES:
        return (int(key in _RARER_TEXT_NAMES),)
    *outer, last = map(_key, parts := parts_of(name))
    is_inner = bool(outer) and outer[-1] in _TEXT_NAMES and last in _INNER_TEXT_NAMES
    if not (is_inner or last in _TEXT_NAMES) or _NOT_THE_REVIEW & {*words_of(" ".join(parts[:-1]))}:
        return None
    return 2, -sum(part in _TEXT_NAMES for part in outer), is_inner, len(outer), last != "text"


def _end_rank(name: str, wanted: str) -> tuple[int, ...] | None:
    parts, length = parts_of(name), len(parts_of(wanted))
    is_end = len(parts) > length and _key("".join(parts[-length:])) == _key(wanted)
    return (len(parts),) if is_end else None


def _best(ranks: dict[str, tuple[int, ...] | None]) -> list[str]:
    best = min(filter(None, ranks.values()), default=())
    return [name for name, rank in ranks.items() if rank == best]


def _key(name: str) -> str:
    return re.sub(r"[\s_.-]", "", name.casefold())
