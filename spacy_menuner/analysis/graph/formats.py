"""Writing triples through rdflib, a batch at a time, so that a graph need not fit in memory.

A node's triples stay in one batch. No node is blank and each batch is sorted, so the same triples
always give the same file.
"""

import json
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from rdflib import SDO, SKOS, Graph, Literal, URIRef

from ...corpus.writing import replacing
from ...errors import InputError

_PREFIXES = {"schema": str(SDO), "skos": str(SKOS)}
_NODES_IN_A_BATCH = 2000

# A predicate and its value. None is unknown, and left out.
Fact = tuple[URIRef, URIRef | Literal | None]
Format = Callable[[Iterable[Graph]], Iterator[str]]


class Node(NamedTuple):
    iri: URIRef
    facts: list[Fact]


def write_nodes(path: Path, nodes: Iterable[Node]) -> int:
    """Returns the number of triples."""
    serialize, sizes = _format_of(path), []

    def counted() -> Iterator[Graph]:
        for graph in _batches(iter(nodes)):
            sizes.append(len(graph))
            yield graph

    with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(serialize(counted()))
    return sum(sizes)


def _format_of(path: Path) -> Format:
    formats = {".ttl": _turtle, ".nt": _n_triples, ".jsonld": _json_ld}
    if path.suffix.lower() not in formats:
        raise InputError(
            f"{path}: the name must end in .ttl (Turtle), .nt (N-Triples) or .jsonld (JSON-LD)"
        )
    return formats[path.suffix.lower()]


def _batches(nodes: Iterator[Node]) -> Iterator[Graph]:
    while batch := list(islice(nodes, _NODES_IN_A_BATCH)):
        graph = Graph(store="SimpleMemory", bind_namespaces="none")
        for prefix, namespace in _PREFIXES.items():
            graph.bind(prefix, namespace)
        for iri, facts in batch:
            for predicate, value in facts:
                if value is not None:
                    graph.add((iri, predicate, value))
        yield graph


def _turtle(graphs: Iterable[Graph]) -> Iterator[str]:
    # Turtle may declare its prefixes again.
    return (graph.serialize(format="turtle") for graph in graphs)


def _n_triples(graphs: Iterable[Graph]) -> Iterator[str]:
    for graph in graphs:
        lines = graph.serialize(format="nt").split("\n")
        yield from (f"{line}\n" for line in sorted(lines) if line)


def _json_ld(graphs: Iterable[Graph]) -> Iterator[str]:
    """The context is in the file, so that a reader fetches nothing."""
    yield f'{{"@context": {_to_json(_PREFIXES)}, "@graph": ['
    separator = "\n"
    for graph in graphs:
        document = json.loads(graph.serialize(format="json-ld", context=_PREFIXES))
        del document["@context"]
        # A lone node has no list around it.
        for node in sorted(document.get("@graph", [document]), key=lambda node: node["@id"]):
            yield separator + _to_json({key: _in_order(value) for key, value in node.items()})
            separator = ",\n"
    yield "\n]}\n"


def _in_order(value: Any) -> Any:
    return sorted(value, key=_to_json) if isinstance(value, list) else value


def _to_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, sort_keys=True)
