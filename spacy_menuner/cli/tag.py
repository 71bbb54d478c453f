from typing import Annotated, Any

from typer import Argument

from .options import Model


def tag(
    text: Annotated[str, Argument(help="A review.")],
    model: Model = "en_menuner",
) -> None:
    """Print the dishes in one review, with what is said of each and which dish it is."""
    from ..analysis.extraction.dishes import FIELDS
    from ..analysis.extraction.stream import stream_dishes
    from ..corpus.loading import load_pipeline
    from ..pipeline.menu_linker import add_linker

    nlp = load_pipeline(model)
    add_linker(nlp)
    [dishes] = stream_dishes(nlp, [text])
    fields = [field for field in FIELDS if field.kind is not int]
    for dish in dishes or ():
        name, label, score, *rest = (_shown(field.cell(dish)) for field in fields)
        print(name, label, score + "".join(f"\t{cell}" for cell in rest).rstrip(), sep="\t")
    if not dishes:
        print("Not tagged, as it is not English" if dishes is None else "No dish found")


def _shown(value: Any) -> str:
    return f"{value:.2f}" if isinstance(value, float) else " ".join((value or "").split())
