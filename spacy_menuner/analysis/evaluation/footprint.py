"""What it costs a worker to have a pipeline at all."""

import subprocess
import sys
import sysconfig
import time
from pathlib import Path

from ...extras import is_installed
from ...runtime.threads import thread_limit
from .speed import WARM_UP

_LOAD = """
import os, sys, time, spacy
start = time.perf_counter()
spacy.load(sys.argv[1])(sys.argv[2])
print("\\n", time.perf_counter() - start, flush=True)
os._exit(0)
"""


def cold_seconds(model: str) -> tuple[float, float]:
    """From the start of an interpreter, and from the end of `import spacy`, to the first answer.

    Up to an answer, so that what is put off until then counts.
    """
    start = time.perf_counter()
    ended = subprocess.run([sys.executable, "-c", _LOAD, model, WARM_UP[0]], capture_output=True)
    if ended.returncode:
        raise ChildProcessError(f"spacy.load failed on {model}: {ended.stderr.decode()}")
    return time.perf_counter() - start, float(ended.stdout.split()[-1])


def describe_environment() -> str:
    is_virtual = sys.prefix != sys.base_prefix
    folder = Path(sys.prefix if is_virtual else sysconfig.get_path("purelib"))
    megabytes = sum(path.lstat().st_blocks for path in folder.rglob("*")) * 512 / 2**20
    torch = "with" if is_installed("torch") else "without"
    return f"The environment is {megabytes:,.0f} MB, {torch} torch. Threads: {thread_limit()}."
