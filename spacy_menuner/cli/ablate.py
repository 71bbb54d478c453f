from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..extras import require
from .guard import FILLS, READS
from .options import GpuId, named_path


def ablate(
    corpus: Annotated[Path, Argument(help="A folder with train, dev and test.spacy.")],
    output: Annotated[
        Path, Argument(parser=named_path, help="The folder for the trained pipelines."), FILLS
    ],
    domain: Annotated[Path, Option(help="The adapted encoder, from `pretrain`.")],
    tagger: Annotated[str, Option(help="A pipeline with a tagger."), READS],
    base: Annotated[
        str, Option(help="The encoder before it was adapted."), READS
    ] = "bert-base-cased",
    findings: Annotated[
        Path,
        Option(parser=named_path, help="The folder for the tables, the plots and the page."),
        FILLS,
    ] = Path("metrics/ablations"),
    configs: Annotated[Path, Option(help="The project's folder of configs.")] = Path("configs"),
    epochs: Annotated[int, Option(min=1, help="At most, over a frozen encoder.")] = 30,
    tuning_epochs: Annotated[int, Option(min=1, help="For the fine-tuned encoders.")] = 3,
    seed: Annotated[int, Option(min=0, help="Seeds every run.")] = 0,
    gpu_id: GpuId = -1,
) -> None:
    """Train the MenuNER paper's nine systems, and write its tables. Run it again to resume."""
    from ..training.ablations.grid import SYSTEMS
    from ..training.ablations.run import Setup, run_system
    from ..training.ablations.tables import write_findings

    require("matplotlib", "this command")
    setup = Setup(
        corpus=corpus,
        configs=configs,
        encoders={"base": base, "domain": str(domain)},
        tagger=tagger,
        epochs=epochs,
        tuning_epochs=tuning_epochs,
        seed=seed,
        gpu_id=gpu_id,
    )
    results = {system: run_system(system, output, setup) for system in SYSTEMS}
    print(write_findings(results, domain, findings))
