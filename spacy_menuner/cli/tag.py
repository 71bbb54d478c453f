from typing import Annotated

from typer import Argument

from .options import Model


def tag(
    text: Annotated[str, Argument(help="A review.")],
    model: Model = "en_menuner",
) -> None:
    """Print the dishes in one review, with their labels and scores."""
    from ..loading import load_pipeline

    entities = load_pipeline(model)(text).ents
    for entity in entities:
        score = getattr(entity._, "menu_score", None)
        print(entity.text, entity.label_, "" if score is None else f"{score:.2f}", sep="\t")
    if not entities:
        print("No dish found")
