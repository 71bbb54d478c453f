"""One date, as people and programs spell it. The day is as written, whatever its time zone."""

import re
from datetime import date, timedelta
from functools import lru_cache
from typing import Literal, NamedTuple

Order = Literal["dmy", "mdy", "ymd"]

_MONTHS = [
    "january jan enero janvier januar gennaio janeiro",
    "february feb febrero février februar febbraio fevereiro",
    "march mar marzo mars märz março",
    "april apr abril avril aprile",
    "may mayo mai maggio maio",
    "june jun junio juin juni giugno junho",
    "july jul julio juillet juli luglio julho",
    "august aug agosto août",
    "september sep sept septiembre septembre settembre setembro",
    "october oct octubre octobre oktober ottobre outubro",
    "november nov noviembre novembre novembro",
    "december dec diciembre décembre dezember dicembre dezembro",
]
_MONTH = {name: n for n, names in enumerate(_MONTHS, start=1) for name in names.split()}
_RELATIVE = re.compile(
    r"\b(ago|yesterday|today|just now|(last|past|this) \w+|hace|il y a|vor|fa|há|atrás)\b"
    r"|^\d+ ?(h|d|w|mo|y|yr)$"
)
_TIME = re.compile(r"\d\d?:\d\d(:\d\d([.,]\d+)?)?( ?[ap]m)?( ?(gmt|utc)?[+-]\d\d(:?\d\d)?\b)?")
_NUMBER = re.compile(r"(\d+)([.,]\d+)?")
_JOINED = re.compile(r"^\D*\d+([-/. 年月]+\d+)+\D*$")
_YEARS = range(1990, 2100)
_LONGEST = 100


class Day(NamedTuple):
    """Either `certain`, or what each order of its numbers would make it."""

    certain: date | None = None
    by_order: tuple[tuple[Order, date], ...] = ()
    is_month: bool = False  # it names no day, and stands for the first


def is_relative(text: str) -> bool:
    return bool(_RELATIVE.search(text.lower()))


def parse_day(text: str) -> Day | None:
    if len(text) > _LONGEST or is_relative(text):
        return None
    if (number := _NUMBER.fullmatch(text)) and len(number[1]) > 4:
        return _certain(_from_number(number[1]))
    return _without_time(_TIME.sub(" ", text.lower()))


@lru_cache(20_000)
def _without_time(text: str) -> Day | None:
    numbers = re.findall(r"\d+", text)
    if months := [_MONTH[word] for word in re.findall(r"[^\W\d_]+", text) if word in _MONTH]:
        # In Spanish and French, "mar." before the date is a Tuesday.
        return _with_month(months[-1], numbers)
    if not _JOINED.search(text):
        return None
    if len(numbers) == 2 and sorted(map(len, numbers))[1] == 4:
        month, year = sorted(numbers, key=len)
        return _certain(_date(year, month, "1"), is_month=True)
    if len(numbers) != 3:
        return None
    a, b, c = numbers
    if len(a) == 4:
        return _certain(_date(a, b, c))
    readings: dict[Order, date | None] = {"dmy": _date(c, b, a), "mdy": _date(c, a, b)}
    readings["ymd"] = _date(a, b, c)
    possible = tuple((order, day) for order, day in readings.items() if day)
    return Day(by_order=possible) if possible else None


def _from_number(digits: str) -> date | None:
    if len(digits) == 5:  # a spreadsheet's count of days
        day = date(1899, 12, 30) + timedelta(int(digits))
    elif len(digits) in (8, 14):
        return _date(digits[:4], digits[4:6], digits[6:8])
    elif len(digits) in (10, 13, 16, 19):  # since 1970, in seconds or their thousandths
        day = date(1970, 1, 1) + timedelta(seconds=int(digits[:10]))
    else:
        return None
    return day if day.year in _YEARS else None


def _with_month(month: int, numbers: list[str]) -> Day | None:
    if len(numbers) == 2:
        day, year = sorted(numbers, key=lambda number: len(number) == 4)
        return _certain(_date(year, str(month), day))
    # "Mar 24" may lack its year or its day.
    if len(numbers) == 1 and len(numbers[0]) == 4:
        return _certain(_date(numbers[0], str(month), "1"), is_month=True)
    return None


def _date(year: str, month: str, day: str) -> date | None:
    if len(year) not in (2, 4) or len(month) > 2 or len(day) > 2:
        return None
    century = "" if len(year) == 4 else "19" if int(year) >= _YEARS[0] % 100 else "20"
    try:
        found = date(int(century + year), int(month), int(day))
    except ValueError:
        return None
    return found if found.year in _YEARS else None


def _certain(day: date | None, *, is_month: bool = False) -> Day | None:
    return Day(day, is_month=is_month) if day else None
