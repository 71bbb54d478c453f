import os
import shutil
import sys

import pytest
from pyspark.sql import SparkSession

import plain_sentiment  # noqa: F401
from spacy_menuner.analysis.extraction.stream import stream_dishes
from spacy_menuner.spark import dishes, is_english
from support import ROOT, TEXTS

# Java would spend longer compiling Spark than running it.
_QUICK = {"spark.ui.enabled": "false", "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1"}


@pytest.mark.skipif(not shutil.which("java"), reason="Spark needs Java")
def test_two_workers_give_the_dishes_of_one_process(nlp, tmp_path, monkeypatch):
    ruler = nlp.add_pipe("entity_ruler", before="menu_ner")
    ruler.add_patterns([{"label": "MENU", "pattern": "rice"}, {"label": "PER", "pattern": "son"}])
    nlp.add_pipe("plain_sentiment")
    linker = nlp.add_pipe("menu_linker")
    linker.set_menu(["Plain Rice"], "3")
    nlp.to_disk(tmp_path)
    linker.set_menu([], "3")
    # The workers find that rule as they would an installed component.
    (tmp_path / "rule-1.dist-info").mkdir()
    (tmp_path / "rule-1.dist-info/entry_points.txt").write_text(
        "[spacy_factories]\nplain_sentiment = plain_sentiment:PlainSentiment"
    )
    monkeypatch.setenv("PYTHONPATH", f"{tmp_path}{os.pathsep}{ROOT / 'tests'}", os.pathsep)
    monkeypatch.setenv("PYSPARK_PYTHON", sys.executable)
    monkeypatch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
    texts = [*TEXTS, "", None, "😍 " + TEXTS[0], "Hi&#33;<br>" + TEXTS[3], "Muy buenos tacos"]
    builder = SparkSession.builder.master("local[2]").config(map=_QUICK)
    with builder.getOrCreate() as spark:
        frame = spark.createDataFrame(list(enumerate(texts)), "id int, text string").repartition(4)
        # A column at a time: together they would start six workers, which each import torch.
        for name, column in {
            "dishes": dishes("text", model=str(tmp_path)),
            "english": is_english("text"),
            "linked": dishes("text", model=str(tmp_path), by="id"),
        }.items():
            frame = frame.withColumn(name, column).localCheckpoint()
        rows, kind = frame.collect(), frame.schema["dishes"].dataType.simpleString()
    assert kind.startswith(
        "array<struct<text:string,start:int,end:int,label:string,score:double,sentiment:string,"
        "sentiment_score:double,opinions:array<struct<text:string,start:int,end:int>>,"
        "id:string,name:string,kind:string,menu_item:string"
    )
    items = [(row.id, dish.menu_item) for row in rows for dish in row.linked if dish.menu_item]
    assert items == [(3, "Plain Rice")]
    found = [[dish.asDict(recursive=True) for dish in row.dishes] for row in sorted(rows)]
    expected = [row or [] for row in stream_dishes(nlp, [text or "" for text in texts])]
    assert [row.text for row in rows if not row.english] == [texts[-1]]
    assert [texts[-2][d["start"] : d["end"]] for d in found[-2][-2:]] == ["tacos", "rice"]
    assert [(d["text"], d["score"] is None) for d in found[3]] == [("tacos", False), ("rice", True)]
    assert found[1][0]["opinions"] == [{"text": "cold", "start": 29, "end": 33}]
    for row, other in zip(found, expected, strict=True):
        assert [dish.pop("opinions") for dish in row] == [dish.pop("opinions") for dish in other]
    assert found == [[pytest.approx(dish, abs=2e-4) for dish in row] for row in expected]
