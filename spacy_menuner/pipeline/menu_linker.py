"""The component that says which dish each MENU entity is. It has no weights."""

import json
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Self, cast

from spacy.attrs import ORTH, SPACY
from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc, Span

from ..corpus.checksums import damaged
from ..errors import InputError
from ..linking.linker import Link, Linker
from ..linking.phrases import Place
from .dishes import DISH_LABEL
from .link_extensions import register_link_extensions, set_link

# The version of what is saved. Raise it with any change that older code would misread.
FORMAT = 1
_FILE = "menus.json"


class MenuLinker(Pipe):
    def __init__(self, name: str = "menu_linker", *, find: bool = True) -> None:
        self.name = name
        self.find = find
        self.linker = Linker()

    def set_menu(
        self, names_or_path: str | PathLike | Iterable[str], restaurant: str | None = None
    ) -> None:
        """Replace that restaurant's menu. With no restaurant, a file may name several."""
        self.linker.set_menu(names_or_path, restaurant)

    def set_corrections(self, path: str | PathLike | None) -> None:
        """Replace all corrections."""
        self.linker.set_corrections(path)

    def __call__(self, doc: Doc) -> Doc:
        restaurant = doc._.menu_restaurant
        restaurant = None if restaurant is None else str(restaurant)
        entities = doc.ents
        dishes = {_place(entity): entity for entity in entities if entity.label_ == DISH_LABEL}
        finds = self.find and self.linker.finds(restaurant)
        if not dishes and not finds:
            return doc
        text = _text(doc)
        places = list(dishes)
        if finds:
            places = self.linker.with_found(
                text, places, restaurant, may_take=lambda place: _may_take(doc, place)
            )
        links = self.linker.link(text, places, restaurant, find=False)
        _annotate(doc, dishes, links)
        return doc

    def to_bytes(self, *, exclude: Sequence[str] = ()) -> bytes:
        return json.dumps({"format": FORMAT, **self.linker.to_dict()}).encode()

    def from_bytes(self, data: bytes, *, exclude: Sequence[str] = ()) -> Self:
        saved = json.loads(data)
        if saved["format"] > FORMAT:
            raise InputError(
                f"{self.name} was saved in format {saved['format']}, and this version reads "
                f"formats up to {FORMAT}; upgrade spacy-menuner"
            )
        self.linker.from_dict(saved)
        return self

    def to_disk(self, path: str | PathLike, *, exclude: Sequence[str] = ()) -> None:
        Path(path).mkdir(exist_ok=True)
        Path(path, _FILE).write_bytes(self.to_bytes())

    def from_disk(self, path: str | PathLike, *, exclude: Sequence[str] = ()) -> Self:
        try:
            return self.from_bytes(Path(path, _FILE).read_bytes())
        except (json.JSONDecodeError, UnicodeError, LookupError, TypeError) as error:
            raise damaged(Path(path, _FILE)) from error

    def __reduce__(self) -> Any:
        return _restored, (self.name, self.find, self.to_bytes())


def add_linker(nlp: Language) -> MenuLinker:
    """The pipeline's own, or a new one. It precedes menu_sentiment, which judges its finds."""
    factories = {nlp.get_pipe_meta(name).factory: name for name in nlp.component_names[::-1]}
    if name := factories.get("menu_linker"):
        nlp.enable_pipe(name)
        return cast(MenuLinker, nlp.get_pipe(name))
    return cast(MenuLinker, nlp.add_pipe("menu_linker", before=factories.get("menu_sentiment")))


def finds_dishes(meta: Mapping[str, Any]) -> bool:
    """By a pipeline's meta. One of another domain has other labels."""
    return any(DISH_LABEL in labels for labels in meta.get("labels", {}).values())


def _restored(name: str, find: bool, data: bytes) -> MenuLinker:
    register_link_extensions()
    return MenuLinker(name, find=find).from_bytes(data)


def _text(doc: Doc) -> str:
    """As `doc.text`, and quicker."""
    strings, tokens = doc.vocab.strings, zip(*doc.to_array([ORTH, SPACY]).T.tolist(), strict=True)
    return "".join([strings[word] + " " if space else strings[word] for word, space in tokens])


def _place(span: Span) -> Place:
    return span.start_char, span.end_char


def _may_take(doc: Doc, place: Place) -> bool:
    """A name from the menu replaces menu_ner's dishes inside it, and yields to anyone else's."""
    if (span := doc.char_span(*place)) is None:
        return False
    inside = [e for e in doc.ents if e.start < span.end and span.start < e.end]
    is_blocked = any(token.ent_iob_ == "B" and not token.ent_type for token in span)
    return not is_blocked and all(
        e.label_ == DISH_LABEL and e._.menu_score is not None for e in inside
    )


def _annotate(doc: Doc, dishes: dict[Place, Span], links: list[Link]) -> None:
    found_at = (
        dishes.pop(link[:2], None) or doc.char_span(*link[:2], DISH_LABEL) for link in links
    )
    spans = cast(list[Span], list(found_at))
    if dishes:
        doc.set_ents([], outside=list(dishes.values()), default="unmodified")
        for token in (token for dish in dishes.values() for token in dish):
            token.ent_kb_id = 0
    if found := [span for span in spans if span[0].ent_type_ != DISH_LABEL]:
        doc.set_ents(found, default="unmodified")
    for span, link in zip(spans, links, strict=True):
        for token in span:
            token.ent_kb_id_ = link.id
        set_link(span, link.name, link.kind, link.parent or None, link.item)
