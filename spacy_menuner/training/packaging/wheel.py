"""Building a trained pipeline's wheel."""

import shutil
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import build
import pyproject_hooks
import srsly
from packaging.version import Version
from spacy.cli.package import package
from spacy.language import Language

from ...corpus.loading import keep_needed_strings, load_pipeline
from ...corpus.writing import replacing
from ...errors import InputError
from ...pipeline.component import needs_torch
from ...pipeline.menu_linker import add_linker, finds_dishes
from .origin import UNSTATED, Origin
from .paths import remove_paths


def build_wheel(
    model: Path,
    output: Path,
    *,
    name: str,
    model_version: str,
    stated: Mapping[str, str],
    card: Path | None,
) -> Path:
    """Write `<language>_<name>-<version>-py3-none-any.whl` to the folder `output`.

    `stated` is the user's word on the recipe, corpus or terms, where the pipeline has none.
    """
    if not (model / "meta.json").is_file():
        raise InputError(f"{model}: not the folder of a trained pipeline, such as model-best")
    card_bytes = card.read_bytes() if card else None
    meta = srsly.read_json(model / "meta.json")
    for field, value in stated.items():
        if meta.get(field, UNSTATED) not in (UNSTATED, value):
            raise InputError(f"{model} has its {field} in meta.json already: {meta[field]}")
    origin = Origin.of(meta | dict(stated))
    nlp = load_pipeline(str(model))
    if finds_dishes(meta) and "menu_linker" not in meta["components"]:
        add_linker(nlp)
    meta |= origin._asdict() | {
        "description": f"Finds dish names in reviews. {origin}",
        "requirements": _requirements(nlp),
        **{key: nlp.meta[key] for key in ("pipeline", "components")},
    }
    with TemporaryDirectory() as folder, TemporaryDirectory() as other:
        scratch, pipeline = Path(folder), Path(other, "model")
        _save_again(nlp, model, pipeline)
        srsly.write_json(scratch / "meta.json", meta)
        package(
            pipeline,
            scratch,
            scratch / "meta.json",
            name=name,
            version=model_version,
            create_sdist=False,
        )
        (source,) = (path for path in scratch.iterdir() if path.is_dir())
        (config,) = source.glob("*/*/config.cfg")
        keep_needed_strings(config.parent)
        remove_paths(config.parent)
        if card_bytes is not None:
            for readme in source.rglob("README.md"):
                readme.write_bytes(card_bytes)
        # Not spaCy's own wheel step, which downloads setuptools into a new environment.
        builder = build.ProjectBuilder(source, runner=pyproject_hooks.quiet_subprocess_runner)
        wheel = Path(builder.build("wheel", scratch))
        with replacing(output / wheel.name) as draft:
            shutil.move(wheel, draft)
    return output / wheel.name


def _requirements(nlp: Language) -> list[str]:
    # Left to itself, spaCy would refuse later releases, which do open this pipeline.
    ours = f"spacy-menuner>={Version(version('spacy-menuner')).public}"
    # `pip check` does not look into an extra, so torch is named too.
    return [ours, "spacy-menuner[train]", "torch"] if needs_torch(nlp) else [ours]


def _save_again(nlp: Language, model: Path, copy: Path) -> None:
    """In today's format, which a slim install opens, with its other files, such as a LICENSE."""
    shutil.copytree(model, copy)
    for name in nlp.component_names:
        shutil.rmtree(copy / name, ignore_errors=True)
    nlp.to_disk(copy)
