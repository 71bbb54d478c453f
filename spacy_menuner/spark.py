"""Dishes as a column of a PySpark DataFrame. Needs the `spark` extra."""

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

import pandas
from pyspark import TaskContext
from pyspark.sql import Column
from pyspark.sql.functions import col, lit, pandas_udf

from .analysis.extraction.dishes import FIELDS, MAX_REVIEW_LENGTH
from .corpus import language
from .corpus.scraped import plain_text
from .errors import InputError, quote
from .runtime.threads import limit_threads

if TYPE_CHECKING:
    from spacy.language import Language

__all__ = ["dishes", "is_english"]

_TYPES = {
    str: "string",
    int: "int",
    float: "double",
    list: "array<struct<text:string,start:int,end:int>>",
}
_STRUCT = ", ".join(f"{field.key}:{_TYPES[field.kind]}" for field in FIELDS)


def dishes(
    column: Column | str,
    *,
    model: str = "en_menuner",
    by: Column | str | None = None,
    min_score: float = 0.0,
    any_language: bool = False,
) -> Column:
    """The dishes in a column of reviews, as `menuner extract` gives them. A null review has none.

    `model` is a pipeline that is installed on the workers, or a folder that they can read.
    `by` is the column of restaurants, which picks among the menus that were saved with it.
    """
    is_unnamed = by is None

    def find(batches: Iterator[tuple[pandas.Series, pandas.Series]]) -> Iterator[pandas.Series]:
        from .analysis.extraction.stream import stream_dishes

        nlp = _task_pipeline(model)
        for texts, restaurants in batches:
            names = [None] * len(texts) if is_unnamed else restaurants.fillna("")
            reviews = zip(map(_checked, texts), names, strict=True)
            found = stream_dishes(nlp, reviews, min_score=min_score, any_language=any_language)
            yield pandas.Series([dishes or [] for dishes in found], dtype=object)

    # PySpark's stubs lack this form, which takes the kind of function from its type hints.
    function = pandas_udf(f"array<struct<{_STRUCT}>>")(find)  # type: ignore[call-overload]
    named = lit("") if by is None else col(by) if isinstance(by, str) else by
    return function(column, named.cast("string"))


def is_english(column: Column | str) -> Column:
    """False for the reviews that `dishes` does not tag."""

    def tell(reviews: pandas.Series) -> pandas.Series:
        return reviews.map(lambda review: language.is_english(plain_text(_checked(review)).text))

    return pandas_udf("boolean")(tell)(column)  # type: ignore[call-overload]


def _task_pipeline(model: str) -> "Language":
    task = TaskContext.get()
    limit_threads(task.cpus() if task else 1)
    return _load(model)


# Spark keeps a worker's Python process between tasks, and this module in it.
@cache
def _load(model: str) -> "Language":
    from .corpus.loading import load_dish_pipeline
    from .pipeline.menu_linker import add_linker

    nlp = load_dish_pipeline(model)
    add_linker(nlp)
    return nlp


def _checked(review: Any) -> str:
    text = "" if pandas.isna(review) else str(review)
    if len(text) > MAX_REVIEW_LENGTH:
        raise InputError(f"the review {quote(text)} is over {MAX_REVIEW_LENGTH:,} characters")
    return text
