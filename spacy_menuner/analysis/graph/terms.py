"""Users' words as IRIs and literals, whatever characters they hold."""

from urllib.parse import quote

from rdflib import Literal, URIRef

from ..extraction.dishes import readable


def iri(*parts: str) -> URIRef:
    """A URN, which names a thing and promises no page about it."""
    return URIRef(":".join(["urn:menuner", *(quote(readable(part), safe="") for part in parts)]))


def text(words: str | None) -> Literal | None:
    return Literal(" ".join(readable(words).split())) if words else None
