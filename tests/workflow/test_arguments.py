import pytest


@pytest.mark.parametrize(
    "command",
    [["label"], ["pretrain"], ["mine", "train.spacy"], ["convert"], ["split"]],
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
