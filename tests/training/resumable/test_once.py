import pytest

from spacy_menuner.training.resumable.inputs import identify
from spacy_menuner.training.resumable.once import Keep, run_once


@pytest.fixture
def output(tmp_path):
    return tmp_path / "scores.txt"


def ran(output, text, keep=Keep.ALL, made_from=None):
    calls = []
    run_once(
        lambda: calls.append(output.write_text(text)),
        [output],
        made_from=made_from or text,
        keep=keep,
    )
    return bool(calls)


def kept(output):
    return sorted(path.read_text() for path in output.parent.glob(f"earlier/*/{output.name}"))


def test_work_is_done_again_only_if_its_source_or_its_output_changed(output):
    assert [ran(output, text) for text in "aab"] == [True, False, True]
    output.write_text("c")
    assert ran(output, "b")
    output.unlink()
    assert ran(output, "b")


@pytest.mark.parametrize(
    ("keep", "expected"),
    [(Keep.NONE, []), (Keep.FOREIGN, ["mine"]), (Keep.ALL, ["a", "b", "mine"])],
)
def test_what_is_kept(output, keep, expected):
    output.write_text("mine")
    for text in "abc":
        ran(output, text, keep)
    assert kept(output) == expected


def test_the_same_result_is_not_kept_twice(output):
    assert ran(output, "a", made_from=1) and ran(output, "a", made_from=2)
    assert not (output.parent / "earlier").exists()


def test_failed_work_leaves_the_last_result_in_place(output):
    ran(output, "a")
    with pytest.raises(ZeroDivisionError):
        run_once(lambda: 1 / 0, [output], made_from="b", keep=Keep.ALL)
    assert not ran(output, "a")
    assert kept(output) == []


def test_an_installed_pipeline_is_known_by_its_files(tmp_path, monkeypatch):
    package = tmp_path / "en_teacher"
    (package / "__pycache__").mkdir(parents=True)
    (package / "__init__.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    before = identify("en_teacher")
    (package / "__pycache__/a.pyc").touch()
    assert identify("en_teacher") == before
    (package / "weights").touch()
    assert identify("en_teacher") != before
