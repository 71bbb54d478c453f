from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from ...corpus.writing import write_text
from ...errors import InputError
from ...training.opinions.files import opinion_files
from ...training.resumable.inputs import identify, locate
from ...training.resumable.once import Keep, run_once
from ..guard import WRITES
from ..options import GpuId, OpinionSets

Named = Annotated[list[str] | None, Option(help="VARIABLE=VALUE. An empty value is passed over.")]


def download(inputs: list[str], opinions: OpinionSets = "none", data: str = "") -> None:
    """Download those of these files and folders that are assets of the project."""
    from ...training.workflow.assets import fetch_inputs

    paths = [Path(name) for name in inputs if name] + opinion_files(opinions, Path(data))
    for path in fetch_inputs(Path(), paths):
        print(f"Downloaded {path}")


def check(
    output: Annotated[Path, Argument(help="A file that notes the checked encoders."), WRITES],
    config: Annotated[str, Option()],
    encoder: Annotated[str, Option()],
    layers: int = 0,
    conv_width: int = 0,
    units: int = 0,
    precision: Literal["int8", "float"] = "int8",
    gate: str = "",
    gate_encoder: str = "",
    general: str = "",
    version: str = "0",
    input: Named = None,
    corpus: Named = None,
    gpu_id: GpuId = -1,
) -> None:
    """Refuse now what a later step would fail on."""
    from ...training.workflow import checks
    from ...training.workflow.train import config_paths, is_over_vectors

    named = dict(item.split("=", 1) for item in input or ())
    # The workflow itself writes the corpora in that folder.
    corpora = (item.split("=", 1) for item in corpus or ())
    named |= {name: path for name, path in corpora if not Path(path).is_relative_to("corpus")}
    for name, value in (named | {"config": config}).items():
        if value and not locate(value):
            raise InputError(f"the variable {name} is {value!r}, which does not exist")
    checks.check_version(version)
    checks.check_gpu(gpu_id)
    paths = config_paths(Path(config))
    if is_over_vectors(paths):
        checks.check_vectors(general if "general" in paths else None)
    if "encoder" in paths:
        is_int8 = precision == "int8"
        encoders = [(encoder, layers, units, is_int8 and not conv_width)]
        encoders += [(gate_encoder, 0, 0, False)] if gate and is_int8 else []

        def open_encoders() -> None:
            for name, layers, units, must_export in encoders:
                checks.check_encoder(name, layers, units, must_export=must_export)
            write_text(output, "".join(f"{name}\n" for name, *_ in encoders))

        made_from = [(identify(name), *rest) for name, *rest in encoders]
        run_once(open_encoders, [output], made_from=made_from, keep=Keep.FOREIGN)
