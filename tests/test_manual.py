"""The manual's examples run, in the order given, with tiny pipelines under the real names."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
import spacy
from spacy.cli.assemble import assemble_cli
from typer.main import get_group

from spacy_menuner.cli import app
from spacy_menuner.training.recipes.plan import make_plan
from spacy_menuner.training.recipes.project import Project
from support import ROOT, TEXTS, model_config, names

PAGES = ["README.md", "CHANGELOG.md", *(f"docs/{p.name}" for p in sorted(ROOT.glob("docs/*.md")))]
RELEASE = "tests/release/examples.md"
# The others need a trained recipe or real corpora. Here their arguments are checked.
RUN = {"tag", "extract", "link", "report", "summarize"}


def blocks(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(r"^```(\w+)\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


@pytest.fixture(scope="module")
def with_sentiment(release, bert, tmp_path_factory):
    nlp = spacy.load(release / "gated")
    model = {"encoder": model_config(bert)["features"]["encoder"]}
    nlp.add_pipe("menu_sentiment", config={"model": model}).model.initialize()
    nlp.to_disk(path := tmp_path_factory.mktemp("with_sentiment"))
    return path


@pytest.fixture
def installed(release, with_sentiment, tmp_path, monkeypatch):
    """A current folder with the examples' files. spaCy loads a folder by its name too."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("spacy.util.is_package", lambda name: False)
    shutil.copytree(with_sentiment, "en_menuner")
    for name, kind in [("_sm", "student"), ("_float", "float")]:
        shutil.copytree(release / kind, f"en_menuner{name}")
    general = spacy.load(release / "int8", exclude=["menu_ner"])
    ner = general.add_pipe("ner")
    ner.add_label("PERSON")
    ner.initialize(lambda: [spacy.training.Example.from_dict(general.make_doc("Hi"), {})])
    general.to_disk("en_core_web_sm")
    shutil.copy(release / "reviews.csv", ".")
    for name in ("assets/starter", "assets/sample"):
        shutil.copytree(ROOT / name, name)


def check_command(words, menuner):
    if words[0] in RUN:
        assert menuner(*words)
        return
    arguments = get_group(app).commands[words[0]].make_context(words[0], words[1:]).params
    if words[0] == "run":
        variables = dict(re.findall(r"--vars\.(\S+) (\S+)", " ".join(words)))
        workflow = next((word for word in words[2:3] if not word.startswith("-")), "")
        assert make_plan(Project(ROOT), arguments["recipe"], workflow, variables).scripts


@pytest.mark.parametrize("page", [page for page in (*PAGES, RELEASE) if blocks(page)])
def test_the_examples_run(page, installed, menuner):
    scope = {"reviews": TEXTS}
    for language, code in blocks(page):
        if language == "python" and "spacy_menuner.spark" not in code:  # test_spark.py has it
            exec(code, scope)
        elif language == "yaml":
            Path("mine.yml").write_text(code)
            assert make_plan(Project(ROOT), "mine.yml", "", {}).scripts
        elif language == "sh":
            for line in code.replace("\\\n", " ").splitlines():
                if line.startswith("menuner "):
                    check_command(shlex.split(line, comments=True)[1:], menuner)


def test_the_config_for_assemble_keeps_the_tokenizers_rules(installed):
    (config,) = [code for language, code in blocks("docs/usage.md") if language == "ini"]
    Path("combined.cfg").write_text(config)
    context = type("Context", (), {"args": []})
    assemble_cli(context, Path("combined.cfg"), Path("combined"), None, False)
    text = "We loved the naan(garlic) and rice!!Loved"
    doc, expected = spacy.load("combined")(text), spacy.load("en_menuner")(text)
    assert [token.text for token in doc] == [token.text for token in expected]
    assert names(doc) == names(expected) != []
    assert doc.ents[0].sent.start == 0


def test_threads_that_follow_the_manual_keep_no_words(installed):
    (code,) = [code for _, code in blocks("docs/usage.md") if "threading.local" in code]
    reviews = [f"{TEXTS[n % len(TEXTS)]} Thanks, waiter{n}." for n in range(200)]
    loaded = []

    def load(name):
        loaded.append(nlp := spacy.load(name))
        return nlp

    scope = {"reviews": reviews, "spacy": type("Spacy", (), {"load": load})}
    exec(code, scope)
    assert scope["results"] == [names(doc) for doc in spacy.load("en_menuner").pipe(reviews)]
    assert not any(text.startswith("waiter") for nlp in loaded for text in nlp.vocab.strings)


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = (ROOT / page).parent / (name or Path(page).name)
        assert target.exists(), name
        if anchor:
            titles = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", t.lower()).replace(" ", "-") for t in titles]
