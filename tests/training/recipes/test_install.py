import json
import shlex
import subprocess
from zipfile import ZipFile

import pytest

from spacy_menuner.training.packaging.install import install_wheel


def make_wheel(folder, recipe):
    folder.mkdir(parents=True)
    path, info = folder / "en_menuner-0.1.0-py3-none-any.whl", "en_menuner-0.1.0.dist-info"
    with ZipFile(path, "w") as wheel:
        wheel.writestr("en_menuner/__init__.py", "")
        wheel.writestr("en_menuner/meta.json", json.dumps({"recipe": recipe}))
        wheel.writestr(
            f"{info}/METADATA", "Metadata-Version: 2.1\nName: en_menuner\nVersion: 0.1.0"
        )
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr(f"{info}/RECORD", "".join(f"{name},,\n" for name in wheel.namelist()))
    return path


@pytest.mark.parametrize("is_wheel_gone", [False, True])
def test_an_install_says_how_to_get_back_what_it_replaces(is_wheel_gone, site, tmp_path):
    shelf = tmp_path / "my packages"
    full, starter = (make_wheel(shelf / recipe, recipe) for recipe in ("full", "starter"))
    assert "replaces" not in install_wheel(full, shelf)
    assert "is up to date" in install_wheel(full, shelf)
    if is_wheel_gone:
        full.unlink()
    _, replaced, _, command = install_wheel(starter, shelf).splitlines()
    assert "Recipe: full." in replaced
    assert "starter" in (site / "en_menuner/meta.json").read_text()
    assert len(list(shelf.rglob("*.whl"))) == 2
    subprocess.run(shlex.split(command), check=True)
    assert "full" in (site / "en_menuner/meta.json").read_text()
