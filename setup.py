"""Chooses what a build requires, and puts in the project's files, so `menuner run` needs no clone.

The plain and the slim build are one distribution, as torch and its `+cpu` are. So either satisfies
a pipeline's wheel, each replaces the other, and no file has two owners.
"""

import shutil
from configparser import ConfigParser
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

CONFIG = ConfigParser()
CONFIG.read("setup.cfg", encoding="utf-8")
# slim/setup.py gives it, and an sdist keeps it in its setup.cfg.
TAG = globals().get("TAG") or CONFIG.get("egg_info", "tag_build", fallback="")
DEFAULT_EXTRAS = () if TAG == "+slim" else ("train", "parquet", "graph")
REQUIREMENTS = [
    CONFIG["options"]["install_requires"],
    *(CONFIG["options.extras_require"][extra] for extra in DEFAULT_EXTRAS),
]
PATTERNS = (
    "project.yml",
    "configs/**/*.*",
    "assets/starter/*.*",
    "assets/labels/*.*",
    "assets/sample/*.*",
    "docs/model-card.md",
)
PROJECT_FILES = [path.as_posix() for pattern in PATTERNS for path in sorted(Path().glob(pattern))]


class BuildWithProject(build_py):
    def run(self) -> None:
        package = Path(self.build_lib, "spacy_menuner")
        # An earlier build may have left files that are gone since.
        shutil.rmtree(package, ignore_errors=True)
        super().run()
        if not self.editable_mode:
            folder = package / "_project"
            for name in PROJECT_FILES:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(name, folder / name)

    def get_source_files(self) -> list[str]:
        """For the sdist."""
        return [*super().get_source_files(), *PROJECT_FILES]


setup(
    cmdclass={"build_py": BuildWithProject},
    install_requires="\n".join(REQUIREMENTS).strip().splitlines(),
    options={"egg_info": {"tag_build": TAG}},
)
