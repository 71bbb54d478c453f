import os
import signal
import subprocess
import sys

import pytest

from spacy_menuner.analysis.extraction.workers import map_in_workers

BUSY = """
import multiprocessing, os, signal, sys, time
from spacy_menuner.analysis.extraction.workers import map_in_workers

def work(task):
    os.write(1, b"working\\n")
    time.sleep(600)

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    multiprocessing.set_start_method(sys.argv[1])
    try:
        list(map_in_workers(work, range(9), 2))
    except KeyboardInterrupt:
        sys.exit(130)
"""


@pytest.fixture(params=["fork", "spawn"])
def busy(request, tmp_path):
    """A process whose two workers are at work. Its pipes close when all three have ended."""
    (tmp_path / "busy.py").write_text(BUSY)
    command = [sys.executable, tmp_path / "busy.py", request.param]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, start_new_session=True, **pipes) as process:
        assert [process.stdout.readline() for _ in range(2)] == ["working\n"] * 2
        yield process
        if process.returncode is None:
            os.killpg(process.pid, signal.SIGKILL)


def test_results_keep_their_order():
    assert list(map_in_workers(abs, range(0, -20, -1), 2)) == list(range(20))


def test_workers_end_with_their_parent(busy):
    busy.kill()
    assert busy.communicate(timeout=60)[0] == ""


def test_ctrl_c_is_quiet(busy):
    os.killpg(busy.pid, signal.SIGINT)
    assert busy.communicate(timeout=60) == ("", "")
    assert busy.returncode == 130
