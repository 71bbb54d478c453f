"""Each recipe with its own settings. Only sizes, data and encoders are changed."""

import json
import re

import pytest
import spacy

from support import ROOT

OWN = {"train": "my export.conll"}
DOMAIN = {"train": "my export.conll", "test": "my export.conll"}
# A recipe, its data, and the pipeline that it ends in. The rest are run as parts of these.
RUNS = [
    ("small", {}, "full/small/model-final"),
    ("paper", {}, "paper/model-final"),
    ("ablations", {}, "paper/ablations/attention-base/model-best"),
    ("benchmark", {}, "benchmark/model-final"),
    ("own", OWN, "own/model-final"),
    ("domain", DOMAIN, "mdsa-mine/model-best"),
    ("laptop-2014", {}, "mdsa-laptop-2014/model-best"),
    ("restaurant-2016", {}, "mdsa-restaurant-2016/model-best"),
    ("ncbi-disease+encoder", {}, "menuner-ncbi-disease/model-final"),
    ("bc2gm+taught", {"teacher": None}, "mdsa-bc2gm-taught/model-best"),
]
# test_package.py runs the starter.
PARTS = {"starter", "full", "default", "paper-data"}
SEMEVAL = {
    "semeval2014/Laptop_Train_v2.xml",
    "semeval2014/Laptops_Test_Gold.xml",
    "semeval2016/ABSA16_Restaurants_Train_SB1_v2.xml",
    "semeval2016/EN_REST_SB1_TEST.xml.gold",
}
SENTENCE = (
    '<sentence id="{0}"><text>The dal on day {0} was good, and so was all the rest.</text>'
    '<aspectTerms><aspectTerm term="dal" from="4" to="7"/></aspectTerms></sentence>'
)


@pytest.fixture
def data(project, iob, raw_reviews):
    semeval = f"<sentences>{''.join(map(SENTENCE.format, range(20)))}</sentences>"
    files = dict.fromkeys(SEMEVAL, semeval)
    files |= {f"menuner/{name}.txt": iob for name in ("train", "test", "valid")}
    for folder in ("ncbi-disease", "bc2gm"):
        files |= {f"{folder}/{name}.tsv": iob for name in ("train", "devel", "test")}
    files |= {f"{name}/raw.txt": raw_reviews for name in ("reviews", "laptop-reviews", "pubmed")}
    for name, text in files.items():
        path = project / "my data" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    (project / "my export.conll").write_text(iob)
    (project / "glove.txt").write_text("dal 1 2\nrice 3 4\n")
    for path in project.glob("configs/**/*.cfg"):
        text = re.sub(r'(\.(?:BiLSTM|CNN).v1"\n)(width.*\n)?', r"\1width = 8\n", path.read_text())
        path.write_text(text.replace("max_steps = 600", "max_steps = 2"))
    return {"data": "my data", "general_vectors": "glove.txt"}


def test_every_recipe_is_run():
    run = {name for recipe, _, _ in RUNS for name in recipe.split("+")}
    assert run | PARTS == {path.stem for path in ROOT.glob("configs/recipes/*.yml")}


@pytest.mark.parametrize(("recipe", "given", "result"), RUNS, ids=[row[0] for row in RUNS])
def test_a_recipe_ends_in_a_pipeline(recipe, given, result, project, run, data, tiny, request):
    if "teacher" in given:
        given = {"teacher": request.getfixturevalue("saved_pipeline")}
    sizes = {
        name: value for name, value in tiny.items() if (recipe, name) != ("own", "pretrain_steps")
    }
    sizes |= {"units": 32} if recipe == "small" else {}
    run(recipe, **sizes, **data, **given)
    nlp = spacy.load(project / "training" / result)
    assert nlp("We loved the dal.").has_annotation("ENT_IOB")
    if recipe == "ablations":
        assert (project / "metrics/paper/ablations/tables.md").exists()
        return
    (scores,) = project.glob(f"metrics/{result.partition('/')[0]}/test.json")
    assert 0 <= json.loads(scores.read_text())["f1"] <= 1
    assert nlp.meta["recipe"].startswith(result.partition("/")[0])
    assert "starter" not in nlp.meta["corpus"]
    is_restricted = recipe in ("small", "paper", "benchmark", "laptop-2014", "restaurant-2016")
    assert ("research only" in nlp.meta["terms"]) == is_restricted
    assert ("MEMD" in nlp.meta["terms"]) == (recipe == "small")
    assert not list(project.glob("*.lock"))
