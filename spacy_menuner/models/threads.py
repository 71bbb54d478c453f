"""Lending torch's threads to the int8 encoder.

torch's threads spin while they wait for each other. On a busy machine, that makes each of the
small operations around the encoder take a whole time slice.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import torch

_lent: ContextVar[int] = ContextVar("lent_threads", default=0)


def thread_limit() -> int:
    return _lent.get() or torch.get_num_threads()


@contextmanager
def threads_lent() -> Iterator[None]:
    """Inside, torch runs on one thread, and `thread_limit` is what torch had."""
    threads = torch.get_num_threads()
    if threads == 1:
        yield
        return
    token = _lent.set(threads)
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)
        _lent.reset(token)
