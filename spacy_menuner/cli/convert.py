from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..errors import InputError

_LINES_SHOWN = 5


def convert(
    source: Annotated[Path, Argument(metavar="INPUT", help="One token and its tag a line.")],
    output: Annotated[Path, Argument(help="The .spacy file to write.")],
    label: Annotated[str, Option(help="The label for bare B and I tags.")] = "MENU",
) -> None:
    """Convert IOB annotations to a spaCy corpus."""
    from ..corpus.convert import convert
    from ..corpus.docbin import write_docs

    if output.suffix != ".spacy":
        raise InputError(f"{output}: the name must end in .spacy, or spaCy will not read the file")
    if not label.strip():
        raise InputError("--label must not be empty")
    conversion = convert(source, default_label=label.strip().upper())
    write_docs(output, conversion.docs)
    entities = conversion.entities
    labels = ", ".join(f"{name} {count:,}" for name, count in entities.most_common())
    repairs = sum(map(len, conversion.repairs.values()))
    print(
        f"{output}: {len(conversion.docs):,} sentences, {entities.total():,} entities ({labels}), "
        f"{repairs:,} repairs"
    )
    for repair, lines in conversion.repairs.items():
        shown = ", ".join(map(str, lines[:_LINES_SHOWN]))
        more = ", ..." if len(lines) > _LINES_SHOWN else ""
        print(f"  {len(lines):,} x {repair}: line {shown}{more}")
