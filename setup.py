"""Puts the project's files into the wheel, so that `menuner run` needs no clone."""

import shutil
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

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
        super().run()
        if not self.editable_mode:
            folder = Path(self.build_lib, "spacy_menuner", "_project")
            # An earlier build may have left files that are gone since.
            shutil.rmtree(folder, ignore_errors=True)
            for name in PROJECT_FILES:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(name, folder / name)

    def get_source_files(self) -> list[str]:
        """For the sdist."""
        return [*super().get_source_files(), *PROJECT_FILES]


setup(cmdclass={"build_py": BuildWithProject})
