from datetime import date, datetime
from pathlib import Path

import pytest

from spacy_menuner.corpus.dates import Dates, find_date_column
from spacy_menuner.corpus.tables.row import Row
from spacy_menuner.errors import InputError


def rows(records):
    return [Row(Path("a.csv"), n, fields, "text") for n, fields in enumerate(records, start=2)]


def read(*values, order=None):
    dates = Dates("x", order)
    given = [dates.read(row) for row in rows({"x": value} for value in values)]
    return [day and dates.date(day).isoformat() for day in given], " ".join(dates.notes())


@pytest.mark.parametrize(
    "value",
    [
        *(date(2024, 3, 15), datetime(2024, 3, 15, 23), "2024-03-15T23:30:00.123-08:00"),
        *("2024/3/15", "2024年3月15日", 20240315, "15.03.2024", "3/15/2024 9:05 PM", "15/03/24"),
        *("15 March 2024", "Reviewed March 15th, 2024", "15-Mar-24", "15 de marzo de 2024"),
        *("Fri Mar 15 12:00:00 +0000 2024", "Fri, 15 Mar 2024 12:00:00 GMT", "Mar. 15, 2024"),
        *(1710504000, 1710504000.5, "1710504000000", 1710504000000000, 45366, "45366.5"),
    ],
)
def test_spellings_of_one_day(value):
    assert read(value) == (["2024-03-15"], "")


def test_any_row_settles_the_order_for_all():
    assert read("01/02/2024", "13/02/2024")[0][0] == "2024-02-01"
    assert read("01/02/2024", "02/13/2024")[0][0] == "2024-01-02"
    assert read("01/02/2024", order="dmy")[0] == ["2024-02-01"]
    assert read("13/02/99")[0] == ["1999-02-13"]
    assert read("02/02/2024", "2024-01-02")[0] == ["2024-02-02", "2024-01-02"]


@pytest.mark.parametrize(
    ("values", "order", "message"),
    [
        (["01/02/2024"], None, "2: .* may be 2 January 2024 or 1 February 2024; .* dmy or mdy"),
        (["01/02/2024", "13/02/2024", "02/13/2024"], None, "line 3 has .* line 4 has"),
        (["01/02/2024", "13/02/2024"], "mdy", "3: the date '13/02/2024' is not in the order mdy"),
        (["24-03-01", "24-03-15"], None, "--date-order dmy or ymd"),
    ],
)
def test_an_order_is_not_guessed(values, order, message):
    with pytest.raises(InputError, match=message):
        read(*values, order=order)


def test_what_is_no_whole_date_is_counted():
    relative = ["2 weeks ago", "Edited a year ago", "Yesterday", "il y a 3 mois", "3d"]
    days, note = read(*relative, "Mar 24", "31/02/2024", "2024", 0, "1.7E+12", "", "March 2024")
    assert days == [None] * 11 + ["2024-03-01"]
    assert "count back from: 5," in note
    assert "known spelling: 5," in note
    assert "only a month, and are counted on its first day: 1," in note


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["scrapedAt", "responseFromOwnerDate", "publishedAtDate"], "publishedAtDate"),
        (["reviewReply.updateTime", "updateTime", "createTime"], "createTime"),
        (["Date of visit", "Review Date"], "Review Date"),
        (["retrieval_date", "owner_answer_timestamp"], None),
    ],
)
def test_the_reviews_own_date_is_found(names, expected):
    assert find_date_column(rows([dict.fromkeys(names, "2024-03-15")])) == expected


def test_a_whole_date_is_preferred_to_a_relative_one():
    assert find_date_column(rows([{"date": "a week ago", "time": 1710504000}])) == "time"
    assert find_date_column(rows([{"date": "a week ago", "time": "12:30"}])) == "date"
