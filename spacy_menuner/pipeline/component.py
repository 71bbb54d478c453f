"""What the trained components have in common: batches, worker processes, updates, saving."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import srsly
from spacy.language import Language
from spacy.pipeline import TrainablePipe
from spacy.tokens import Doc
from spacy.training import Example, validate_examples
from spacy.vocab import Vocab
from thinc.api import Model, Optimizer

from ..corpus.checksums import checked_siblings, verify_checksums, write_checksums
from ..errors import InputError
from ..extras import require
from ..models.head import is_served, make_ready
from ..models.patch import has_patch
from ..models.saving import read_model, write_model
from ..models.shim import shim_of
from ..runtime.recent import BATCH_TOKENS, sharing
from ..runtime.threads import limit_threads
from .extensions import register_extensions
from .hosts import hosts_of
from .resuming import hold_rate

if TYPE_CHECKING:
    from torch import Tensor

# The latest version of a saved component. Raise it with any change that older code would misread.
FORMAT = 2
# That of a float component which holds its own encoder.
_PLAIN_FORMAT = 1
_AHEAD_TOKENS = 1400


class Component(TrainablePipe):
    factory: str

    def __init__(self, vocab: Vocab, model: Model, name: str) -> None:
        self.vocab = vocab
        self.model = model
        self.name = name
        self.cfg: dict[str, Any] = {"format": self._own_format()}
        self._process_id = os.getpid()

    def has_block(self, name: str) -> bool:
        return any(node.name == name for node in self.model.walk())

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        self._notice_process()
        batch: list[Doc] = []
        tokens = shown_docs = shown_tokens = 0
        for doc in stream:
            batch.append(doc)
            tokens += len(doc)
            if len(batch) == batch_size or tokens >= BATCH_TOKENS:
                yield from super().pipe(batch, batch_size=batch_size)
                batch, tokens, shown_docs, shown_tokens = [], 0, 0, 0
            elif tokens - shown_tokens >= _AHEAD_TOKENS:
                self._look_ahead(batch[shown_docs:])
                shown_docs, shown_tokens = len(batch), tokens
        yield from super().pipe(batch, batch_size=batch_size)

    def _look_ahead(self, docs: Sequence[Doc]) -> None:
        """These Docs are in the batch that is being gathered."""

    def _notice_process(self) -> None:
        if self._process_id != os.getpid():
            self._process_id = os.getpid()
            limit_threads(1)
            register_extensions()

    @contextmanager
    def predicting(self, docs: Sequence[Doc]) -> Iterator[None]:
        self._notice_process()
        hosts = hosts_of(docs[0].vocab) if docs else []
        heads = {
            id(pipe) for nlp in hosts for _, pipe in nlp.pipeline if isinstance(pipe, Component)
        }
        with sharing(len(heads) > 1):
            yield

    def update(
        self,
        examples: Iterable[Example],
        *,
        drop: float = 0.0,
        sgd: Optimizer | None = None,
        losses: dict[str, float] | None = None,
    ) -> dict[str, float]:
        self._check_weights()
        require("torch", "training")
        validate_examples(examples, f"{type(self).__name__}.update")
        losses = {} if losses is None else losses
        losses.setdefault(self.name, 0.0)
        if (loss := self._loss(list(examples), drop)) is not None:
            loss.backward()
            losses[self.name] += loss.item()
            if sgd:
                self.finish_update(sgd)
        return losses

    def _loss(self, examples: Sequence[Example], drop: float) -> "Tensor | None":
        """None if the examples teach nothing."""
        raise NotImplementedError

    @property
    def has_weights(self) -> bool:
        return shim_of(self.model.get_ref("decoder")).has_weights

    def _check_weights(self) -> None:
        if not self.has_weights:
            raise InputError(
                f"{self.name} has no weights. Train it, or take a trained one: "
                f'nlp.add_pipe("{self.factory}", source=spacy.load("en_menuner"))'
            )

    def to_disk(self, path: Any, *, exclude: Iterable[str] = ()) -> None:
        folder, exclude = Path(path), list(exclude)
        super().to_disk(folder, exclude=[*exclude, "model"])
        # A pipeline saves the vocab for all its components. One that saves its own is saved alone.
        earlier = checked_siblings(folder) if "vocab" in exclude else []
        has_borrowed = "model" not in exclude and write_model(self.model, folder, earlier)
        if has_borrowed or has_patch(self.model):
            srsly.write_json(folder / "cfg", self.cfg | {"format": FORMAT})
        write_checksums(folder)

    def from_disk(self, path: Any, *, exclude: Iterable[str] = ()) -> Self:
        folder, exclude = Path(path), list(exclude)
        verify_checksums(folder)
        super().from_disk(folder, exclude=[*exclude, "model"])
        self._check_format()
        if "model" not in exclude:
            read_model(self.model, folder)
        make_ready(self.model)
        self._settle_in()
        return self

    def from_bytes(self, bytes_data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        super().from_bytes(bytes_data, exclude=[*exclude, "model"])
        self._check_format()
        super().from_bytes(bytes_data, exclude=[*exclude, "cfg", "vocab"])
        make_ready(self.model)
        return self

    def _own_format(self) -> int:
        return FORMAT if is_served(self.model) else _PLAIN_FORMAT

    def _check_format(self) -> None:
        if self.cfg["format"] > FORMAT:
            raise InputError(
                f"{self.name} was saved in format {self.cfg['format']}, and this version reads "
                f"formats up to {FORMAT}; upgrade spacy-menuner"
            )
        self.cfg["format"] = self._own_format()

    def _settle_in(self) -> None:
        for nlp in hosts_of(self.vocab):
            if (self.name, self) in nlp.components:
                hold_rate(nlp)
                if not self.has_block("tag_embed"):
                    # spaCy knows only what the factory requires, and has no setter for this.
                    meta = nlp.get_pipe_meta(self.name)
                    needs = [need for need in meta.requires if need != "token.tag"]
                    nlp._pipe_meta[self.name] = replace(meta, requires=needs)


def needs_torch(nlp: Language) -> bool:
    """To load and run our components of this pipeline."""
    return any(
        isinstance(pipe, Component) and not is_served(pipe.model) for _, pipe in nlp.components
    )
