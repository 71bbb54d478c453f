"""Worker processes that end with their parent, and whose death is an error.

spaCy's `n_process` waits for ever for a worker that was killed.
"""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import Any, TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

_work: Callable


def map_in_workers(
    work: Callable[[Task], Result], tasks: Iterable[Task], processes: int
) -> Iterator[Result]:
    """In order. Each worker gets `work` once, and few tasks are read ahead."""
    pending: deque[Future[Result]] = deque()
    try:
        with ProcessPoolExecutor(processes, initializer=_start, initargs=(work,)) as pool:
            for task in tasks:
                pending.append(pool.submit(_run, task))
                if len(pending) == 2 * processes:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
    except BrokenProcessPool as error:
        raise ChildProcessError("a worker process died, perhaps for lack of memory") from error


def _start(work: Callable) -> None:
    global _work
    _work = work
    # Ctrl-C reaches every process. This ends a worker at once, with no traceback.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=_end_with, args=(multiprocessing.parent_process(),), daemon=True).start()


def _run(task: Any) -> Any:
    return _work(task)


def _end_with(parent: BaseProcess) -> None:
    parent.join()
    os._exit(1)
