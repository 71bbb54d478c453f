"""Reaching the components inside a pipeline."""

from collections.abc import Iterable

from spacy.language import Language
from spacy.tokens import Doc

from ..errors import InputError
from .menu_ner import MenuNER


def find_components(nlp: Language) -> list[MenuNER]:
    components = [component for _, component in nlp.pipeline if isinstance(component, MenuNER)]
    if not components:
        raise InputError(f"expected a pipeline with a menu_ner, found {nlp.pipe_names}")
    return components


def docs_before(component: MenuNER, nlp: Language, texts: Iterable[str]) -> list[Doc]:
    """The Docs as they reach the component."""
    later = nlp.pipe_names[nlp.pipe_names.index(component.name) :]
    return list(nlp.pipe(texts, disable=later))
