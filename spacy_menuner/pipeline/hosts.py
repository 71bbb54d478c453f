"""Finding the pipeline that a component runs in.

spaCy tells a component nothing of it, and `source=` moves the same object into another. But a
pipeline and its Docs share a vocab, so the pipeline can be found among the live objects.
"""

import gc
from threading import Lock
from typing import Any
from weakref import WeakSet

from spacy.language import Language
from spacy.vocab import Vocab

_lock = Lock()
_known: WeakSet[Language] = WeakSet()
_last_searched: list[Vocab] = []


def hosts_of(vocab: Vocab) -> list[Language]:
    """The search takes about a tenth of a second, and is made once for a pipeline."""
    with _lock:
        hosts = [nlp for nlp in _known if nlp.vocab is vocab]
        if not hosts and vocab not in _last_searched:
            hosts = [nlp for nlp in _instances(Language) if getattr(nlp, "vocab", None) is vocab]
            _known.update(hosts)
            _last_searched[:] = [] if hosts else [vocab]
        return hosts


def components_before(component: Any, vocab: Vocab) -> list[Any]:
    """Those that a Doc has passed on its way here: all, if the component is called by hand."""
    earlier = {}
    for nlp in hosts_of(vocab):
        for name, other in nlp.components:
            if other is component:
                break
            if name not in nlp.disabled:
                earlier[id(other)] = other
    return list(earlier.values())


def _instances(base: type) -> list[Any]:
    """Not by `gc.get_objects`: holding another thread's half-built tuple makes that thread fail."""
    kinds = [base]
    for kind in kinds:
        kinds += kind.__subclasses__()
    return [thing for thing in gc.get_referrers(*kinds) if issubclass(type(thing), base)]
