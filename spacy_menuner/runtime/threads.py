"""How many threads a served pipeline uses."""

import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

_Job = TypeVar("_Job")
_Result = TypeVar("_Result")
_limit = 0


def thread_limit() -> int:
    """As many as torch, where that is in use, so that one setting limits any pipeline."""
    if torch := sys.modules.get("torch"):
        return torch.get_num_threads()
    if _limit:
        return _limit
    # OpenMP allows a list, with a number for each level of nesting.
    chosen = os.environ.get("OMP_NUM_THREADS", "").partition(",")[0].strip()
    if chosen.isdecimal() and int(chosen):
        return int(chosen)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def limit_threads(count: int) -> None:
    """For workers: they would fight over the cores, and torch's thread pool hangs after a fork."""
    global _limit
    _limit = count
    if torch := sys.modules.get("torch"):
        torch.set_num_threads(count)


def in_threads(run: Callable[[_Job], _Result], jobs: Sequence[_Job]) -> list[_Result]:
    """A job runs on one thread, and threads take jobs in turn.

    No thread waits for another or spins, so a busy machine costs no more than its share, and
    no pool outlives a call to hang after a fork.
    """
    if len(jobs) < 2 or (threads := thread_limit()) == 1:
        return list(map(run, jobs))
    with ThreadPoolExecutor(threads) as pool:
        return list(pool.map(run, jobs))


class Backlog:
    """Jobs that the other threads start on, while this one goes on with its own work."""

    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(max(1, thread_limit() - 1))
        self._jobs: list[tuple[Future, Callable[[], None]]] = []

    def add(self, job: Callable[[], None]) -> None:
        self._jobs.append((self._pool.submit(job), job))

    def finish(self) -> None:
        """This thread joins in, from the other end."""
        with self._pool:
            for future, job in reversed(self._jobs):
                if future.cancel():
                    job()
        for future, _ in self._jobs:
            if not future.cancelled():
                future.result()
