from pathlib import Path
from typing import Annotated

from typer import Argument

from .guard import WRITES
from .options import By, Column, Corrections, Menu, MinScore, named_path


def graph(
    source: Annotated[
        Path, Argument(parser=named_path, metavar="INPUT", help="What `menuner extract` wrote.")
    ],
    output: Annotated[Path, Argument(help="The .ttl, .nt or .jsonld file to write."), WRITES],
    by: By = None,
    menu: Menu = None,
    corrections: Corrections = None,
    column: Column = None,
    min_score: MinScore = 0.0,
) -> None:
    """Write restaurants, menus, dishes and opinions as an RDF graph, in schema.org's terms."""
    from ..analysis.graph.formats import write_nodes
    from ..analysis.graph.nodes import graph_nodes
    from ..analysis.report.reviews import Options

    options = Options(column=column, by=by, menu=menu, corrections=corrections, min_score=min_score)
    notes: list[str] = []
    triples = write_nodes(output, graph_nodes(source, options, notes))
    print(f"{output}: {triples:,} triples", *notes, sep="\n")
