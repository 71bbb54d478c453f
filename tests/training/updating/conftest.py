import pytest


@pytest.fixture(autouse=True)
def short_rehearsal(monkeypatch):
    monkeypatch.setattr("spacy_menuner.training.updating.rehearsal.CHARACTERS", 3000)
