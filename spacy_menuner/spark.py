"""Dishes as a column of a PySpark DataFrame. Needs the `spark` extra."""

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

import pandas
from pyspark import TaskContext
from pyspark.sql import Column
from pyspark.sql.functions import pandas_udf

from .analysis.extraction.dishes import FIELDS, MAX_REVIEW_LENGTH
from .corpus import language
from .corpus.scraped import plain_text
from .errors import InputError, quote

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
    min_score: float = 0.0,
    any_language: bool = False,
) -> Column:
    """The dishes in a column of reviews, as `menuner extract` gives them. A null review has none.

    `model` is a pipeline that is installed on the workers, or a folder that they can read.
    """

    def find(batches: Iterator[pandas.Series]) -> Iterator[pandas.Series]:
        from .analysis.extraction.stream import stream_dishes

        nlp = _task_pipeline(model)
        for batch in batches:
            texts = map(_checked, batch)
            found = stream_dishes(nlp, texts, min_score=min_score, any_language=any_language)
            yield pandas.Series([dishes or [] for dishes in found], dtype=object)

    # PySpark's stubs lack this form, which takes the kind of function from its type hints.
    return pandas_udf(f"array<struct<{_STRUCT}>>")(find)(column)  # type: ignore[call-overload]


def is_english(column: Column | str) -> Column:
    """False for the reviews that `dishes` does not tag."""

    def tell(reviews: pandas.Series) -> pandas.Series:
        return reviews.map(lambda review: language.is_english(plain_text(_checked(review)).text))

    return pandas_udf("boolean")(tell)(column)  # type: ignore[call-overload]


def _task_pipeline(model: str) -> "Language":
    import torch

    task = TaskContext.get()
    torch.set_num_threads(task.cpus() if task else 1)
    return _load(model)


# Spark keeps a worker's Python process between tasks, and this module in it.
@cache
def _load(model: str) -> "Language":
    from .corpus.loading import load_dish_pipeline

    return load_dish_pipeline(model)


def _checked(review: Any) -> str:
    text = "" if pandas.isna(review) else str(review)
    if len(text) > MAX_REVIEW_LENGTH:
        raise InputError(f"the review {quote(text)} is over {MAX_REVIEW_LENGTH:,} characters")
    return text
