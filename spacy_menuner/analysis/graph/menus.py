"""The nodes of a restaurant and its menu."""

from collections.abc import Iterator, Sequence

from rdflib import RDF, SDO, URIRef

from ...corpus.menus.items import Item
from .foods import food_iri
from .formats import Fact, Node
from .terms import iri, text


def restaurant_iri(restaurant: str) -> URIRef | None:
    return iri("restaurant", restaurant) if restaurant else None


def item_iri(restaurant: str, item: str) -> URIRef:
    return iri("item", restaurant, item)


def restaurant_nodes(restaurant: str, items: Sequence[Item]) -> Iterator[Node]:
    """A menu whose restaurant has no name stands alone."""
    menu = iri("menu", restaurant)
    if place := restaurant_iri(restaurant):
        facts: list[Fact] = [(RDF.type, SDO.Restaurant), (SDO.name, text(restaurant))]
        yield Node(place, [*facts, (SDO.hasMenu, menu if items else None)])
    if not items:
        return
    sections: dict[str, list[Fact]] = {}
    for item in items:
        listed = (SDO.hasMenuItem, item_iri(restaurant, item.name))
        sections.setdefault(item.section or "", []).append(listed)
        yield from _item_nodes(restaurant, item)
    # The menu also lists the items of its sections, so that one query suits every menu.
    facts = [(RDF.type, SDO.Menu), *(fact for listed in sections.values() for fact in listed)]
    for name in filter(None, sections):
        section = iri("section", restaurant, name)
        facts.append((SDO.hasMenuSection, section))
        yield Node(section, [(RDF.type, SDO.MenuSection), (SDO.name, text(name)), *sections[name]])
    yield Node(menu, facts)


def _item_nodes(restaurant: str, item: Item) -> Iterator[Node]:
    facts: list[Fact] = [
        (RDF.type, SDO.MenuItem),
        (SDO.name, text(item.name)),
        (SDO.additionalType, food_iri(item.name)),
        *((SDO.alternateName, text(alias)) for alias in item.aliases),
    ]
    if item.price:
        offer = iri("offer", restaurant, item.name)
        facts.append((SDO.offers, offer))
        yield Node(offer, [(RDF.type, SDO.Offer), (SDO.price, text(item.price))])
    yield Node(item_iri(restaurant, item.name), facts)
