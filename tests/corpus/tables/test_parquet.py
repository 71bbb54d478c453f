import subprocess
import sys
from datetime import datetime

import pyarrow
import pytest
from pyarrow import parquet

from spacy_menuner.corpus.tables.read import open_table, table_files, table_schema
from spacy_menuner.errors import InputError


def write(path, options=None, **columns):
    path.parent.mkdir(parents=True, exist_ok=True)
    parquet.write_table(pyarrow.table(columns), path, **options or {})
    return path


def read(path):
    return [row.fields for row in open_table(path)()]


@pytest.mark.parametrize("name", ["reviews", "reviews.parquet"])
def test_a_folder_as_spark_writes_it(tmp_path, name):
    folder = tmp_path / name
    parts = [
        write(folder / "part-00000-c000.snappy.parquet", text=["dal", "pho"]),
        write(folder / "part-00001-c000.snappy.parquet", text=pyarrow.array([], "string")),
        write(folder / "part-00002-c000.snappy.parquet", text=["naan"]),
    ]
    write(folder / "_temporary/0/part-00003.parquet", text=["unfinished"])
    for other in ("_SUCCESS", ".part-00000-c000.snappy.parquet.crc"):
        (folder / other).touch()
    assert read(folder) == [{"text": "dal"}, {"text": "pho"}, {"text": "naan"}]
    assert table_files(folder) == parts


def test_partitions_are_columns_and_parts_may_differ(tmp_path):
    write(tmp_path / "stars=4/shop=007/a.parquet", text=["dal"])
    write(tmp_path / "stars=5/shop=A%2FB/a.parquet", text=["pho"], likes=[2])
    write(tmp_path / "stars=__HIVE_DEFAULT_PARTITION__/shop=1/a.parquet", text=["naan"])
    assert read(tmp_path) == [
        {"text": "dal", "likes": None, "stars": 4, "shop": "007"},
        {"text": "pho", "likes": 2, "stars": 5, "shop": "A/B"},
        {"text": "naan", "likes": None, "stars": None, "shop": "1"},
    ]
    assert table_schema(tmp_path) == pyarrow.schema(
        {"text": "string", "likes": "int64", "stars": "int64", "shop": "string"}
    )


def test_only_parquet_has_a_schema(tmp_path):
    (tmp_path / "a.csv").write_text("text\ndal\n")
    assert table_schema(tmp_path / "a.csv") is None


def test_nanoseconds_need_no_pandas(tmp_path):
    stamp, value = pyarrow.timestamp("ns"), 1_000_001_999
    path = write(
        tmp_path / "a.parquet",
        text=["dal"],
        at=pyarrow.array([value], pyarrow.timestamp("ns", "UTC")),
        time=pyarrow.array([value], pyarrow.time64("ns")),
        wait=pyarrow.array([value], pyarrow.duration("ns")),
        edits=pyarrow.array([[{"at": value}]], pyarrow.list_(pyarrow.struct({"at": stamp}))),
        seen=pyarrow.array([[("a", value)]], pyarrow.map_(pyarrow.string(), stamp)),
    )
    script = """
import pathlib, sys

class NoPandas:
    def find_spec(self, name, *_):
        if name == "pandas":
            raise ModuleNotFoundError(name)

sys.meta_path.insert(0, NoPandas())
from spacy_menuner.corpus.tables.read import open_table
(row,) = open_table(pathlib.Path(sys.argv[1]))()
_, at, time, wait, edits, seen = row.fields.values()
print(at, time, wait, edits[0]["at"], seen[0][1], sep="\\n")
"""
    output = subprocess.check_output([sys.executable, "-c", script, path], text=True)
    assert output.splitlines() == [
        "1970-01-01 00:00:01.000001+00:00",
        "00:00:01.000001",
        "0:00:01.000001",
        *["1970-01-01 00:00:01.000001"] * 2,
    ]


def test_sparks_timestamps_keep_their_year(tmp_path):
    never = datetime(9999, 12, 31)
    options = {"use_deprecated_int96_timestamps": True, "store_schema": False}
    path = write(tmp_path / "a.parquet", options, text=[b"dal"], until=[never])
    assert read(path) == [{"text": "dal", "until": never}]


def test_a_bad_part_is_named(tmp_path):
    write(tmp_path / "a.parquet", text=[b"dal", b"cr\xeape"])
    with pytest.raises(InputError, match=r"a\.parquet:2: 'text' is not UTF-8"):
        read(tmp_path)
    (tmp_path / "b.parquet").write_text("cut short")
    with pytest.raises(InputError, match=r"b\.parquet: cannot be read as Parquet"):
        read(tmp_path)
    (tmp_path / "_delta_log").mkdir()
    with pytest.raises(InputError, match="a Delta table is not read"):
        read(tmp_path)
