import hashlib
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from threading import Thread

import pytest
import srsly

from spacy_menuner.training.opinions.files import PUBLIC


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Makes a project with one asset, on a server that has only `/dal.txt`."""
    (tmp_path / "dal.txt").write_text("dal")
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path))
    Thread(target=server.serve_forever).start()
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    def make(name, content):
        url = f"http://127.0.0.1:{server.server_port}/{name}"
        asset = {"dest": "asset.txt", "url": url, "checksum": hashlib.md5(content).hexdigest()}
        srsly.write_yaml(tmp_path / "project.yml", {"assets": [asset]})
        (tmp_path / "asset.txt").write_text("stale")
        return tmp_path

    yield make
    server.shutdown()
    server.server_close()


def test_a_stale_file_is_replaced_once(project, menuner):
    folder = project("dal.txt", b"dal")
    assert "Downloaded" in menuner("fetch", folder)
    assert (folder / "asset.txt").read_text() == "dal"
    assert "Downloaded" not in menuner("fetch", folder)


@pytest.mark.parametrize(("name", "message"), [("gone.txt", "404"), ("dal.txt", "checksum")])
def test_a_bad_download_fails_and_writes_nothing(project, menuner, name, message):
    folder = project(name, b"rice")
    with pytest.raises(SystemExit, match=message):
        menuner("fetch", folder)
    assert (folder / "asset.txt").read_text() == "stale"


def test_only_the_named_assets_are_fetched(project, menuner):
    folder = project("dal.txt", b"dal")
    config = srsly.read_yaml(folder / "project.yml")
    config["assets"].append({**config["assets"][0], "dest": "more/asset.txt"})
    srsly.write_yaml(folder / "project.yml", config)
    menuner("fetch", folder, "--only", "more")
    assert (folder / "more/asset.txt").read_text() == "dal"
    assert (folder / "asset.txt").read_text() == "stale"
    with pytest.raises(SystemExit, match="no asset under mor"):
        menuner("fetch", folder, "--only", "mor")


def test_a_run_fetches_only_the_assets_that_it_reads(project, menuner, monkeypatch):
    folder = project("dal.txt", b"dal")
    (asset,) = srsly.read_yaml(folder / "project.yml")["assets"]
    names = ["data/train.txt", "data/other.txt", "data/reviews/a.txt"]
    srsly.write_yaml(folder / "project.yml", {"assets": [asset | {"dest": n} for n in names]})
    monkeypatch.chdir(folder)
    menuner("step", "download", "data/train.txt", "data/reviews", "", "mine.txt")
    assert [(folder / name).exists() for name in names] == [True, False, True]


def test_the_public_opinions_are_fetched_only_for_all(project, menuner, monkeypatch):
    folder = project("dal.txt", b"dal")
    (asset,) = srsly.read_yaml(folder / "project.yml")["assets"]
    names = [f"data/{PUBLIC['mams'][0]}", "data/zomato-hyderabad/reviews.csv"]
    assets = [{"dest": name, "url": asset["url"]} for name in names]
    srsly.write_yaml(folder / "project.yml", {"assets": assets})
    monkeypatch.chdir(folder)
    for sets, count in [("written", 0), ("all", 2), ("all", 0)]:
        output = menuner("step", "download", "", "--opinions", sets, "--data", "data")
        assert output.count("Downloaded") == count
