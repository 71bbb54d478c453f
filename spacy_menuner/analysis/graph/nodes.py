"""Every node of the graph, in one pass over the reviews as the report counts them."""

from collections.abc import Iterator
from pathlib import Path

from ...corpus.menus.items import Item
from ...pipeline.dishes import DISH_LABEL
from ..extraction.linking import named_column
from ..report.counted import Counted
from ..report.extracted import Extracted
from ..report.reviews import Options
from .foods import food_nodes
from .formats import Node
from .menus import restaurant_nodes
from .opinions import opinion_nodes, rating_nodes


def graph_nodes(path: Path, options: Options, notes: list[str]) -> Iterator[Node]:
    """`notes` gains what the user should know, once the reviews are read."""
    extracted = Extracted(path, options.column)
    by = named_column(extracted.rows, options.by, "--by") if options.by else None
    counted = Counted(extracted, by, options)
    foods: set[str] = set()
    items_named: dict[str, set[str]] = {}
    for record, restaurant, found in counted:
        dishes = [dish for dish in found if dish["label"] == DISH_LABEL]
        foods.update(dish["name"] for dish in dishes)
        items = items_named.setdefault(restaurant, set())
        items.update(dish["menu_item"] for dish in dishes if dish["menu_item"])
        if dishes:
            yield from opinion_nodes(record.number, record.plain.text, restaurant, dishes)
    notes += counted.notes()
    notes += [] if foods else [f"No review has a {DISH_LABEL} mention, so there is no opinion."]
    for restaurant, items in sorted(items_named.items()):
        # Of a menu that only `extract` was given, the items that were named are all that is known.
        menu = counted.linker.items(restaurant if by else None) or list(map(Item, sorted(items)))
        foods.update(item.name for item in menu)
        yield from restaurant_nodes(restaurant, menu)
    yield from food_nodes(foods)
    yield from rating_nodes()
