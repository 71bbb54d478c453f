from typing import Annotated

from typer import Argument

from .options import Model


def tag(
    text: Annotated[str, Argument(help="A review.")],
    model: Model = "en_menuner",
) -> None:
    """Print the dishes in one review, with their labels and scores."""
    from ..analysis.extraction.dishes import dish_entities, readable, score_of
    from ..corpus.loading import load_pipeline

    entities = dish_entities(load_pipeline(model)(readable(text)))
    for entity in entities:
        score = score_of(entity)
        print(entity.text, entity.label_, "" if score is None else f"{score:.2f}", sep="\t")
    if not entities:
        print("No dish found")
