from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from ...training.resumable.inputs import identify
from ..guard import FILLS, READS
from ..options import GpuId


def train(
    config: Path,
    output: Annotated[Path, Argument(), FILLS],
    origin: Annotated[Path, Option()],
    path: Annotated[
        list[str], Option(help="NAME=VALUE, for the config's [paths], if it has that NAME.")
    ],
    teacher: Annotated[str, Option(help="The pipeline whose labels it learns."), READS] = "",
    distilled: bool = False,
    steps: int | None = None,
    eval_steps: int | None = None,
    domain_dropout: Annotated[float | None, Option(help="For a config over vectors.")] = None,
    seed: int = 0,
    gpu_id: GpuId = -1,
) -> None:
    """Run `spacy train`, and put the corpus's origin into the pipeline's meta."""
    from ...training.packaging.origin import Origin
    from ...training.workflow.train import config_paths, is_over_vectors, train_pipeline

    paths = config_paths(config, path)
    settings = {
        "training.max_steps": steps,
        "training.eval_frequency": eval_steps,
        "training.dropout": domain_dropout if is_over_vectors(paths) else None,
        "system.seed": seed,
    }
    overrides = {f"paths.{name}": value for name, value in paths.items()}
    overrides |= {name: value for name, value in settings.items() if value is not None}
    stated = Origin.read(origin)
    if teacher:
        stated = stated.taught_by(teacher, distilled=distilled)
    train_pipeline(config, output, overrides, stated, gpu_id=gpu_id)


def config_inputs(config: Path, path: list[str], **_: Any) -> list[str]:
    from ...training.workflow.train import config_paths

    paths = config_paths(config, path).values()
    return [identify(value) for value in paths if isinstance(value, str)]
