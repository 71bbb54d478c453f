import json
import re
from pathlib import Path

import pytest
import rdflib
from rdflib import RDF, SKOS, Graph, Literal, Namespace, URIRef

from spacy_menuner.analysis.graph.formats import Node, write_nodes
from spacy_menuner.analysis.graph.terms import iri, text
from support import ROOT

SDO = Namespace("https://schema.org/")
FORMATS = ["ttl", "nt", "jsonld"]
ODD = 'Chez "Zoé" <3 > \\ """ . {x} 100% #1/2:🍜\x01'
REVIEWS = [
    ("Wok", "Loved the [pad thai|+Loved], says Priya."),
    ("Wok", "The [phad thai|+superb] is superb."),
    ("Wok", "The [chow mein|-greasy] was greasy, and we had [tea]."),
    ("Local", "Great [chowmein|+Great], but the [daal makhni|-too salty] was too salty."),
    ("Local", "The [chow mein|+good] was good, though the [chow mein|-cold] came cold."),
    ("Local", "A bland [dal makhani|-bland], and no [zorblax biryani]."),
    ("Local", "Nobody came to our table."),
]
MENUS = """restaurant,section,item,price
Local,Mains,Local Special Dal Makhani,₹395
Local,Mains,Butter Chicken [Serves 1],₹495
Wok,,Pad Thai,
"""


def record(restaurant, marked, old=False):
    """[dish|+words] is liked, and [dish|-words] disliked."""
    mark = re.compile(r"\[([^]|]+)\|?([+-]?)([^]]*)]")
    review, dishes = mark.sub(r"\1", marked), []

    def place(words, start):
        return {"text": words, "start": start, "end": start + len(words)}

    for match in mark.finditer(marked):
        name, sign, words = match.groups()
        start = len(mark.sub(r"\1", marked[: match.start()]))
        said = {
            "sentiment": {"+": "positive", "-": "negative", "": "neutral"}[sign],
            "opinions": [place(words, review.index(words))] if words else [],
        }
        dishes.append(place(name, start) | {"label": "MENU", "score": 0.9} | ({} if old else said))
    return {"restaurant": restaurant, "author": "Ann Other", "text": review, "dishes": dishes}


@pytest.fixture
def graph_of(menuner, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("menus.csv").write_text(MENUS, encoding="utf-8")

    def run(records, *options, output="graph.ttl"):
        Path("dishes.jsonl").write_text("".join(json.dumps(r) + "\n" for r in records))
        menuner("graph", "dishes.jsonl", output, *options)
        return Graph().parse(output)

    return run


@pytest.fixture
def graph(graph_of):
    return graph_of([record(*r) for r in REVIEWS], "--by", "restaurant", "--menu", "menus.csv")


def reviewed(graph):
    return sorted(map(str, graph.objects(None, SDO.itemReviewed / SDO.name)))


def test_the_manuals_queries(graph):
    manual = (ROOT / "docs/graph.md").read_text(encoding="utf-8")
    noodles, faulted, chicken = (
        [[value and value.toPython() for value in row] for row in graph.query(query)]
        for query in re.findall(r"```sparql\n(.*?)```", manual, re.DOTALL)
    )
    assert [row[:2] for row in noodles] == [
        ["pad thai", "Wok"],
        ["chow mein", "Local"],
        ["chow mein", "Wok"],
    ]
    assert [(int(row[2] or 0), row[3]) for row in noodles] == [(2, 2), (1, 1), (0, 1)]
    ((*item, words),) = faulted
    assert item == ["Local", "Local Special Dal Makhani", 2]
    assert sorted(words.split("; ")) == ["bland", "too salty"]
    ((*item, wikidata),) = chicken
    assert item == ["Local", "Butter Chicken [Serves 1]", "₹495"]
    assert re.fullmatch(r"http://www\.wikidata\.org/entity/Q\d+", wikidata)


def test_every_node_is_described_in_known_terms(graph):
    ours = {node for node in graph.objects() if node.startswith("urn:")}
    assert ours <= set(graph.subjects(RDF.type))
    terms = {*graph.predicates(), *graph.objects(None, RDF.type)}
    assert all(term in rdflib.SDO or term in SKOS for term in terms - {RDF.type})
    assert (iri("name", "zorblax biryani"), SKOS.broader, iri("dish", "biryani")) in graph
    assert len(set(graph.objects(iri("section", "Local", "Mains"), SDO.hasMenuItem))) == 2


def test_it_holds_no_text_or_author(graph):
    assert (
        re.search("Priya|Ann Other|came cold|Nobody", Path("graph.ttl").read_text("utf-8")) is None
    )


def test_the_formats_agree_and_odd_words_stay_text(graph_of):
    records = [record(ODD, f"The [pho|+{ODD}] was {ODD}"), record("Half \ud83c", "[pie > 1.]")]
    first, *others = (
        set(graph_of(records, "--by", "restaurant", output=f"graph.{suffix}")) for suffix in FORMATS
    )
    assert others == [first, first]
    assert (iri("restaurant", ODD), SDO.name, Literal(ODD)) in first
    assert (SDO.positiveNotes, Literal(ODD)) in {triple[1:] for triple in first}
    assert all(
        isinstance(v, str)
        for v in json.loads(Path("graph.jsonld").read_bytes())["@context"].values()
    )


@pytest.mark.parametrize("suffix", FORMATS)
def test_batches_make_one_file_whatever_the_order_of_facts(suffix, tmp_path, monkeypatch):
    monkeypatch.setattr("spacy_menuner.analysis.graph.formats._NODES_IN_A_BATCH", 2)
    facts = [(predicate, text(word)) for predicate in (SDO.name, SKOS.note) for word in "cab"]
    paths = tmp_path / f"one.{suffix}", tmp_path / f"other.{suffix}"
    for path, given in zip(paths, (facts, facts[::-1]), strict=True):
        assert write_nodes(path, (Node(URIRef(f"urn:x:{n}"), given) for n in range(5))) == 30
    assert paths[0].read_bytes() == paths[1].read_bytes()
    assert len(Graph().parse(paths[0])) == 30


def test_an_output_of_the_first_release_has_dishes_and_no_ratings(graph_of):
    graph = graph_of([record(*review, old=True) for review in REVIEWS[:2]])
    assert reviewed(graph) == ["pad thai", "pad thai"]
    assert not any(graph.subjects(SDO.reviewRating))
    assert not any(graph.subjects(RDF.type, SDO.Restaurant))


def test_the_items_that_extract_linked_are_kept(graph_of):
    linked = record(*REVIEWS[0])
    linked["dishes"][0] |= {"id": "pad-thai", "name": "pad thai", "menu_item": "No. 7"}
    graph = graph_of([linked], "--by", "restaurant")
    assert set(graph.objects(None, SDO.about / SDO.name)) == {Literal("No. 7")}


def test_corrections_win(graph_of):
    Path("rulings.csv").write_text("mention,dish\ntea,no dish\nchow mein,ramen\n")
    assert reviewed(graph_of([record(*REVIEWS[2])], "--corrections", "rulings.csv")) == ["ramen"]


def test_an_unknown_format_is_refused(graph_of):
    with pytest.raises(SystemExit, match=r"must end in \.ttl"):
        graph_of([record(*REVIEWS[0])], output="graph.rdf")


def test_a_wish_is_on_neither_side_as_in_the_report(graph_of):
    graph = graph_of([record("Wok", "I wish they had a good [dosa|+good].")])
    assert set(graph.objects(None, SDO.reviewRating)) == {iri("rating", "neutral")}
    assert not any(graph.objects(None, SDO.positiveNotes))
