import pytest

from support import MARKED, write_corpus


@pytest.mark.parametrize(
    "command",
    [["label"], ["extract"], ["pretrain"], ["mine", "train.spacy"], ["convert"], ["split"]],
    ids=lambda command: command[0],
)
def test_an_empty_name_does_not_read_the_current_folder(
    command, menuner, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "test.txt").write_text("dal B-MENU\n")
    with pytest.raises(SystemExit):
        menuner(command[0], "", *command[1:], "output.spacy")
    assert "it is empty" in capsys.readouterr().err
    assert not (tmp_path / "output.spacy").exists()


@pytest.mark.parametrize(
    "command",
    [
        ["split", "in.iob"],
        ["package", "model"],
        ["ablate", "--domain", "bert", "--tagger", "tagger", "corpus"],
        ["ablate", "--domain", "bert", "--tagger", "tagger", "corpus", "runs", "--findings"],
    ],
    ids=" ".join,
)
def test_an_empty_name_does_not_write_into_the_current_folder(command, menuner, capsys):
    with pytest.raises(SystemExit):
        menuner(*command, "")
    assert "it is empty" in capsys.readouterr().err


@pytest.mark.parametrize("output", ["", ".", "../empty"])
@pytest.mark.parametrize("command", ["vectors", "calibrate"])
def test_the_current_folder_is_not_replaced(
    command, output, menuner, saved_pipeline, tmp_path, monkeypatch
):
    write_corpus(tmp_path / "dev.spacy", MARKED)
    (tmp_path / "empty").mkdir()
    monkeypatch.chdir(tmp_path / "empty")
    model = [saved_pipeline] if command == "calibrate" else []
    with pytest.raises(SystemExit, match="would replace the current folder"):
        menuner(command, *model, "../dev.spacy", output)


@pytest.mark.parametrize(
    "command",
    [
        "evaluate model gold.spacy --output gold.spacy",
        "evaluate model dev.spacy --train gold.spacy --errors gold.spacy",
        "label reviews.txt gold.spacy --exclude gold.spacy",
        "label reviews.txt gold.spacy --focus gold.spacy",
    ],
)
def test_an_output_does_not_replace_a_corpus_that_is_read(command, menuner, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_corpus(tmp_path / "gold.spacy", MARKED)
    with pytest.raises(SystemExit, match="would replace the input"):
        menuner(*command.split())
