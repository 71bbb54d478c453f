"""Linking dishes that were found earlier, with no model."""

from ...linking.linker import Link, Linker
from ...linking.phrases import Place
from ...pipeline.dishes import DISH_LABEL
from .dishes import FIELDS, Dish


def link_dishes(
    linker: Linker, text: str, dishes: list[Dish], restaurant: str | None = None
) -> list[Dish]:
    """As menu_linker would leave them. Their offsets must hold in `text`."""
    ours = {_place(dish): dish for dish in dishes if dish["label"] == DISH_LABEL}
    others = [_blank() | dish for dish in dishes if dish["label"] != DISH_LABEL]

    def may_take(place: Place) -> bool:
        inside = _touching(dishes, place)
        return all(dish["label"] == DISH_LABEL and dish["score"] is not None for dish in inside)

    places = linker.with_found(text, list(ours), restaurant, may_take)
    linked = [
        _blank()
        | (ours.get((link.start, link.end)) or _found(link, text, dishes))
        | {"id": link.id or None, "name": link.name, "kind": link.kind, "menu_item": link.item}
        for link in linker.link(text, places, restaurant, find=False)
    ]
    return sorted(linked + others, key=_place) if others else linked


def _found(link: Link, text: str, dishes: list[Dish]) -> Dish:
    """It keeps what was said of a dish that it replaces."""
    replaced = _touching(dishes, (link.start, link.end))
    said = max(replaced, key=lambda dish: dish.get("sentiment_score") or 0, default={})
    place = {"text": text[link.start : link.end], "start": link.start, "end": link.end}
    return said | place | {"label": DISH_LABEL, "score": None}


def _blank() -> Dish:
    return {field.key: [] if field.kind is list else None for field in FIELDS}


def _place(dish: Dish) -> Place:
    return dish["start"], dish["end"]


def _touching(dishes: list[Dish], place: Place) -> list[Dish]:
    return [dish for dish in dishes if dish["start"] < place[1] and place[0] < dish["end"]]
