"""Makes saved.tar.xz and expected.json. Run it in a checkout of the release, not in this one:

    PYTHONPATH=.:tests python path/to/make_saved.py

Every pipeline is a few thousand random weights, fitted to eight sentences so that it has answers.
"""

import csv
import json
import os
import tarfile
from pathlib import Path
from tempfile import mkdtemp
from unittest.mock import patch

import spacy
from spacy.tokens import DocBin

from spacy_menuner.cli import app
from spacy_menuner.models import context as context_blocks
from support import (
    MARKED,
    ROOT,
    TEXTS,
    make_bert,
    make_roberta,
    model_config,
    train_pipeline,
    write_corpus,
)

HERE = Path(__file__).parent
WORK, SAVED = Path(), Path("saved")
REVIEWS = [
    *TEXTS,
    " ".join(TEXTS),
    "",
    "TRY THE MANGO LASSI!!\nWe loved the dal😍 and rice(garlic).",
    "She only ate the cold pho, not the tikka.",
    "the room was loud " * 40 + "Try the pad thai",
]


def menuner(*arguments):
    app(list(map(str, arguments)), standalone_mode=False)


def block(name, /, **settings):
    return {"@architectures": f"menuner.{name}.v1", **settings}


def tagger(features, context, decoder):
    return block("SequenceTagger", features=features, context=context, decoder=block(decoder))


def save(name, model, **settings):
    nlp = train_pipeline(model, steps=40, **settings)
    nlp.get_pipe("menu_ner").cfg["temperature"] = 1.5
    nlp.to_disk(SAVED / name)


def narrow_bilstm(build=context_blocks.build_bilstm, **settings):
    return build(**settings | {"width": 8})


def save_pipelines():
    bert, roberta = make_bert(WORK / "bert"), make_roberta(WORK / "roberta")
    dev = write_corpus(WORK / "dev.spacy", MARKED)
    many = write_corpus(WORK / "many.spacy", MARKED * 300)
    save("float", model_config(roberta, lower_capitals=True))
    menuner("optimize", SAVED / "float", dev, SAVED / "int8")
    gate = "--gate", many, "--gate-encoder", bert
    menuner("optimize", SAVED / "float", dev, SAVED / "gated", *gate)

    options = "--encoder", bert, "--conv-width", 16, "--embeddings", "--learn-rate", 0.01
    menuner("finetune", many, WORK / "conv", *options)
    encoder = block("FrozenEncoder", name=str(WORK / "conv"), precision="float32")
    save("student-float", tagger({"encoder": encoder}, {}, "CRF"))
    menuner("optimize", SAVED / "student-float", dev, SAVED / "student")

    tuned = {"encoder": block("TunedEncoder", name=str(bert), layers=1)}
    attention = {"attention": block("SelfAttention", heads=2)}
    save("tuned", tagger(tuned, attention, "Softmax"), learn_rate=0.005)

    # The paper's BiLSTM would take 26 MB. A saved block carries its own size.
    with patch.object(context_blocks, "build_bilstm", narrow_bilstm):
        save("paper", block("PaperModel", encoder=str(bert)))

    menuner("vectors", many, WORK / "subwords", "--width", 8, "--rows", 200, "--words", 20000)
    (WORK / "glove.txt").write_text("dal 1 2\nrice 2 1\nthe -1 0\n")
    vectors = {
        "domain": block("WordVectors", source=str(WORK / "subwords"), tuned_words=60),
        "general": block("WordVectors", source=str(WORK / "glove.txt"), tuned_words=60),
    }
    context = {"attention": block("MDSA"), "cnn": block("CNN", width=16, depth=2, dropout=0.0)}
    save("mdsa", tagger(vectors, context, "Softmax"))


def save_outputs():
    with (SAVED / "reviews.csv").open("w", encoding="utf-8", newline="") as file:
        rows = [(f"Place {i % 2}", i % 5 + 1, text) for i, text in enumerate(REVIEWS)]
        csv.writer(file).writerows([("restaurant", "stars", "text"), *rows])
    model = "--model", SAVED / "int8"
    for suffix in ("jsonl", "csv", "tsv", "xlsx", "parquet"):
        menuner("extract", SAVED / "reviews.csv", SAVED / f"dishes.{suffix}", *model)
    menuner("convert", ROOT / "assets/starter/dev.iob", SAVED / "corpus.spacy")
    (WORK / "reviews.txt").write_text("\n".join(f"{a} {b}" for a in TEXTS for b in TEXTS))
    menuner("label", WORK / "reviews.txt", SAVED / "labelled.spacy", *model, "--words", 60)


def answers(doc):
    return [[e.start_char, e.end_char, e.label_, round(e._.menu_score, 6)] for e in doc.ents]


os.chdir(mkdtemp())
SAVED.mkdir()
save_pipelines()
save_outputs()
pipelines = {
    path.name: list(map(answers, spacy.load(path).pipe(REVIEWS)))
    for path in sorted(SAVED.iterdir())
    if path.is_dir()
}
corpus = list(DocBin().from_disk(SAVED / "corpus.spacy").get_docs(spacy.blank("en").vocab))
counts = [len(corpus), sum(map(len, corpus)), sum(len(doc.ents) for doc in corpus)]
expected = {"reviews": REVIEWS, "corpus": counts, **pipelines}
lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in expected.items())
(HERE / "expected.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
with tarfile.open(HERE / "saved.tar.xz", "w:xz") as archive:
    for path in sorted(SAVED.iterdir()):
        archive.add(path, path.name)
