"""Reading Parquet: one file, or a folder of parts as Spark writes it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import pyarrow
from pyarrow import parquet, types

from ...errors import InputError
from .names import find_column
from .parquet_parts import parquet_parts
from .row import Row, Rows

_NULL_PARTITION = "__HIVE_DEFAULT_PARTITION__"
_WHOLE_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,17}")


def parquet_schema(source: Path) -> pyarrow.Schema:
    parts = _parts(source)
    schemas = []
    for part in parts:
        with _opened(part) as file:
            schemas.append(file.schema_arrow)
    with _reading(source):
        stored = pyarrow.unify_schemas(schemas, promote_options="permissive")
        partitions = pyarrow.Table.from_pylist(list(parts.values())).schema
    return pyarrow.schema([*stored, *(key for key in partitions if key.name not in stored.names)])


def open_parquet(source: Path, column: str | None) -> Rows:
    schema = parquet_schema(source)
    names = schema.names
    # A column named `reviews` often says how many the place has.
    choices = [field.name for field in schema if column or not types.is_integer(field.type)]
    name = find_column(choices, column, source, 1)

    def rows() -> Iterator[Row]:
        for part, partition in _parts(source).items():
            defaults = dict.fromkeys(names) | partition
            for number, record in enumerate(_records(part), start=1):
                fields = defaults | record
                fields[name] = _text(fields[name], name, part, number)
                yield Row(part, number, fields, name)

    return rows


def _parts(source: Path) -> dict[Path, dict[str, Any]]:
    """Each part, with the columns that stand in its folders' names."""
    if not source.is_dir():
        return {source: {}}
    parts: dict[Path, dict[str, Any]] = {}
    for part in parquet_parts(source):
        pairs = (name.split("=", 1) for name in part.relative_to(source).parent.parts)
        parts[part] = {unquote(k): None if v == _NULL_PARTITION else unquote(v) for k, v in pairs}
    for key in {key for partition in parts.values() for key in partition}:
        filled = [partition for partition in parts.values() if partition.get(key)]
        if all(_WHOLE_NUMBER.fullmatch(partition[key]) for partition in filled):
            for partition in filled:
                partition[key] = int(partition[key])
    return parts


def _records(path: Path) -> Iterator[dict[str, Any]]:
    with _opened(path) as file:
        schema = pyarrow.schema(map(_in_microseconds, file.schema_arrow))
        for batch in file.iter_batches(1024):
            yield from (batch if schema == batch.schema else batch.cast(schema, False)).to_pylist()


def _in_microseconds(field: pyarrow.Field) -> pyarrow.Field:
    """Python's own times hold nothing finer."""
    kind = field.type
    if types.is_struct(kind):
        kind = pyarrow.struct(map(_in_microseconds, kind))
    elif types.is_map(kind):
        kind = pyarrow.map_(_in_microseconds(kind.key_field), _in_microseconds(kind.item_field))
    elif hasattr(kind, "value_field"):
        item = _in_microseconds(kind.value_field)
        kind = kind if item == kind.value_field else pyarrow.large_list(item)
    elif getattr(kind, "unit", None) == "ns":
        if types.is_timestamp(kind):
            kind = pyarrow.timestamp("us", kind.tz)
        else:
            kind = pyarrow.time64("us") if types.is_time(kind) else pyarrow.duration("us")
    return field.with_type(kind)


def _text(value: Any, name: str, path: Path, number: int) -> Any:
    # Older writers store all text as bytes, and pandas may store a missing one as NaN.
    if isinstance(value, bytes):
        try:
            return value.decode()
        except UnicodeDecodeError as error:
            raise InputError.at(path, number, f"{name!r} is not UTF-8 text") from error
    return None if isinstance(value, float) else value


@contextmanager
def _opened(path: Path) -> Iterator[parquet.ParquetFile]:
    # As nanoseconds, Spark's timestamps would wrap around outside the years 1677 to 2262.
    with _reading(path), parquet.ParquetFile(path, coerce_int96_timestamp_unit="us") as file:
        yield file


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (pyarrow.ArrowException, OSError, OverflowError, UnicodeDecodeError) as error:
        raise InputError(f"{path}: cannot be read as Parquet: {error}") from error
