import json
import zipfile

import pytest

from spacy_menuner.corpus.convert import convert
from spacy_menuner.errors import InputError

DISH = "webanno.custom.Dish"
ENTITY = "de.tudarmstadt.ukp.dkpro.core.api.ner.type.NamedEntity"


def tsv(word, layer=DISH, cell="MENU"):
    """INCEpTION declares only the layers that a document uses."""
    header, cell = (f"#T_SP={layer}|value\n", cell) if layer else ("", "")
    return (
        f"#FORMAT=WebAnno TSV 3.3\n{header}\n\n#Text={word}\n1-1\t0-{len(word)}\t{word}\t{cell}\n"
    )


def project(documents):
    """Each document is its state, and each user's state and file. A text says whose it is."""
    files, listed, work = {}, [], []
    for name, (state, users) in documents.items():
        listed.append({"name": name, "state": state})
        files[f"source/{name}"] = name
        files[f"annotation/{name}/INITIAL_CAS.tsv"] = tsv(name, None)
        for user, (progress, layer) in users.items():
            folder = "curation" if user == "CURATION_USER" else "annotation"
            files[f"{folder}/{name}/{user}.tsv"] = tsv(f"{name}:{user[:3]}", layer)
            work.append({"name": name, "user": user, "state": progress})
    states = {"source_documents": listed, "annotation_documents": work}
    return files | {"exportedproject.json": json.dumps(states)}


DONE, BLANK = ("FINISHED", DISH), ("FINISHED", None)
STATES = {
    "done": ("ANNOTATION_IN_PROGRESS", {"ann": DONE, "bob": ("IN_PROGRESS", DISH)}),
    "ignored": ("ANNOTATION_IN_PROGRESS", {"ann": ("IGNORE", None)}),
    "new": ("NEW", {"ann": ("NEW", None)}),
    "nodish": ("ANNOTATION_FINISHED", {"ann": BLANK}),
    "open": ("ANNOTATION_IN_PROGRESS", {"ann": ("IN_PROGRESS", DISH)}),
    "unopened": ("NEW", {}),
}


@pytest.fixture(params=["folder", "zip", "zip of a folder", "zip from Windows"])
def save(request, tmp_path):
    def run(files):
        if request.param == "folder":
            for name, text in files.items():
                (tmp_path / "export" / name).parent.mkdir(parents=True, exist_ok=True)
                (tmp_path / "export" / name).write_text(text)
            return tmp_path / "export"
        with zipfile.ZipFile(tmp_path / "export.zip", "w") as archive:
            archive.writestr("__MACOSX/._a.conll", b"\0")
            for name, text in files.items():
                name = name if request.param == "zip" else f"mine/{name}"
                archive.writestr(
                    name.replace("/", "\\") if "Windows" in request.param else name, text
                )
        return tmp_path / "export.zip"

    return run


def texts(conversion):
    return [doc.text for doc in conversion.docs]


def left_out(conversion):
    return {reason.split(" (")[0]: len(names) for reason, names in conversion.left_out.items()}


def test_only_finished_documents_are_gold(save):
    conversion = convert(save(project(STATES)))
    assert texts(conversion) == ["done:ann", "nodish:ann"]
    assert left_out(conversion) == {
        "ignored": 1,
        "new": 1,
        "in progress": 1,
        "not annotated, or not in a format that is read": 1,
    }


def test_the_command_counts_them_and_can_take_them(save, menuner, tmp_path):
    arguments = "convert", save(project(STATES)), tmp_path / "out.spacy"
    printed = menuner(*arguments)
    assert "4 documents left out" in printed
    assert "1 x in progress (--unfinished takes these): open" in printed
    assert "5 sentences, 2 entities" in menuner(*arguments, "--unfinished")


def test_a_project_with_nothing_finished_names_the_option(save):
    with pytest.raises(InputError, match="--unfinished takes these"):
        convert(save(project({"open": STATES["open"]})))


def test_curation_wins_over_the_annotator_and_others_work_is_counted(save):
    export = save(
        project(
            {
                "both": ("ANNOTATION_FINISHED", {"ann": DONE, "bob": DONE}),
                "curated": ("CURATION_FINISHED", {"ann": DONE, "CURATION_USER": DONE}),
                "curating": ("CURATION_IN_PROGRESS", {"ann": DONE, "CURATION_USER": DONE}),
                "others": ("ANNOTATION_FINISHED", {"bob": DONE}),
            }
        )
    )
    for annotator in (None, "anne"):
        with pytest.raises(InputError, match="--annotator: ann, bob"):
            convert(export, annotator=annotator)
    conversion = convert(export, annotator="Ann")
    assert texts(conversion) == ["both:ann", "curated:CUR", "curating:ann"]
    assert conversion.left_out == {"not annotated by Ann": ["others"]}
    assert "curating:CUR" in texts(convert(export, annotator="ann", unfinished=True))


@pytest.mark.parametrize("unfinished", [False, True])
def test_work_on_another_layer_is_not_gold_with_no_entity(save, unfinished):
    users = {"a": {"ann": DONE}, "b": {"ann": ("FINISHED", ENTITY)}}
    export = save(project({name: ("ANNOTATION_FINISHED", users[name]) for name in users}))
    conversion = convert(export, layer="Dish", unfinished=unfinished)
    assert texts(conversion) == ["a:ann"]
    assert left_out(conversion) == {"has spans on another layer, but none on Dish": 1}


def test_a_loose_file_with_no_span_is_gold_only_if_it_has_the_layer(save):
    export = save({"a.tsv": tsv("pho"), "b.tsv": tsv("hi", cell="_"), "c.tsv": tsv("dal", None)})
    assert texts(convert(export)) == ["pho", "hi"]
    assert left_out(convert(export)) == {"has no Dish layer": 1}
    assert texts(convert(export, unfinished=True)) == ["pho", "hi", "dal"]


def test_every_file_of_a_folder_is_read_or_counted(save):
    read = ["a.conll", "annotation/b.IOB2", "c.conll2002", "d.conllu"]
    files = dict.fromkeys([*read, "a.conll.bak", "notes.docx"], "pho B-MENU\n")
    files["e.conllu"] = "# text = pho\n1\tpho" + "\t_" * 8 + "\n"
    conversion = convert(save(files))
    assert texts(conversion) == ["pho"] * len(read)
    assert sorted(left_out(conversion).values()) == [1, 2]


def test_a_damaged_list_of_documents_is_named(save):
    with pytest.raises(InputError, match=r"exportedproject\.json: .* damaged"):
        convert(save(project(STATES) | {"exportedproject.json": "{"}))


def test_the_names_of_a_zip_are_not_read_again_for_each_file(tmp_path, monkeypatch):
    calls = []
    namelist = zipfile.ZipFile.namelist
    monkeypatch.setattr(zipfile.ZipFile, "namelist", lambda zip: calls.append(1) or namelist(zip))
    monkeypatch.delattr(zipfile.Path, "iterdir")
    with zipfile.ZipFile(tmp_path / "p.zip", "w") as archive:
        for n in range(50):
            archive.writestr(f"annotation/d{n}.txt/ann.conll", "pho B-MENU\n")
    assert len(convert(tmp_path / "p.zip").docs) == 50
    assert len(calls) < 5
