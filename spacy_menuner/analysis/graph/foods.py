"""The nodes of dishes: those that are named, and their parents and ingredients."""

from collections.abc import Iterable, Iterator

from rdflib import RDF, SDO, SKOS, Namespace, URIRef

from ...corpus.catalogue.entries import Entry, catalogue
from ...linking.naming import describe
from .formats import Fact, Node
from .terms import iri, text

_WIKIDATA = Namespace("http://www.wikidata.org/entity/")
_CATALOGUE = Node(
    iri("catalogue"),
    [
        (RDF.type, SKOS.ConceptScheme),
        (SDO.name, text("The spacy-menuner catalogue of dishes")),
        (
            SDO.creditText,
            text(
                "In part from Wikidata (CC0), and from Open English WordNet (CC BY 4.0), which "
                "derives from Princeton WordNet. The rest is model-written."
            ),
        ),
    ],
)


def food_iri(name: str) -> URIRef:
    naming = describe(name)
    return iri("dish", naming.id) if naming.id else iri("name", naming.name)


def food_nodes(names: Iterable[str]) -> Iterator[Node]:
    wanted = set()
    for naming in sorted({describe(name) for name in names}, key=lambda naming: naming.name):
        if naming.id:
            wanted.add(naming.id)
        else:
            wanted.add(naming.parent)
            yield Node(iri("name", naming.name), _facts(naming.name, naming.kind, naming.parent))
    yield from map(_entry_node, _with_relatives(wanted))
    yield _CATALOGUE


def _with_relatives(ids: set[str]) -> list[Entry]:
    found: dict[str, Entry] = {}
    while ids := ids - found.keys() - {""}:
        entries = [catalogue()[id_] for id_ in ids]
        found.update((entry.id, entry) for entry in entries)
        ids = {id_ for entry in entries for id_ in (entry.parent, *entry.ingredients)}
    return [found[id_] for id_ in sorted(found)]


def _entry_node(entry: Entry) -> Node:
    facts = [
        *_facts(entry.name, entry.kind, entry.parent),
        (SKOS.inScheme, _CATALOGUE.iri),
        (SDO.recipeCuisine, text(entry.cuisine)),
        (SDO.sameAs, _WIKIDATA[entry.wikidata] if entry.wikidata else None),
        *((SDO.alternateName, text(alias)) for alias in entry.aliases),
        *((SDO.recipeIngredient, iri("dish", id_)) for id_ in entry.ingredients),
    ]
    return Node(iri("dish", entry.id), facts)


def _facts(name: str, kind: str | None, parent: str) -> list[Fact]:
    # schema.org has no class for a dish, and gives cuisines and ingredients to a Recipe.
    return [
        (RDF.type, SDO.Recipe),
        (RDF.type, SKOS.Concept),
        (SDO.name, text(name)),
        (SDO.recipeCategory, text(kind)),
        (SKOS.broader, iri("dish", parent) if parent else None),
    ]
