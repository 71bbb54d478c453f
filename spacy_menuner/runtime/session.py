"""Running an int8 encoder."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy

# Read once, on import. Without it, ONNX Runtime keeps a device id, and reports its use.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

import onnxruntime


class Session:
    """A batch runs on one thread, and threads take batches in turn.

    No thread waits for another or spins, so a busy machine costs no more than its share, and
    no pool outlives a call to hang after a fork.
    """

    def __init__(self, graph: bytes) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        # It would keep a plan for every shape of batch.
        options.enable_mem_pattern = False
        # Its fused sum and normalisation is several times slower than the two apart.
        self._session = onnxruntime.InferenceSession(
            graph, options, ["CPUExecutionProvider"], disabled_optimizers=["SkipLayerNormFusion"]
        )
        self._input = self._session.get_inputs()[0].name

    def encode(
        self, windows: Sequence[list[int]], *, batch_pieces: int, threads: int
    ) -> list[tuple[list[int], numpy.ndarray]]:
        """The indices of each batch's windows, and their vectors: (windows, pieces, width)."""

        def run(batch: list[int]) -> tuple[list[int], numpy.ndarray]:
            ids = numpy.array([windows[i] for i in batch], dtype=numpy.int64)
            return batch, self._session.run(None, {self._input: ids})[0]

        batches = list(_equal_lengths(windows, batch_pieces))
        if threads == 1 or len(batches) == 1:
            return list(map(run, batches))
        with ThreadPoolExecutor(threads) as pool:
            return list(pool.map(run, batches))


def _equal_lengths(windows: Sequence[list[int]], budget: int) -> Iterator[list[int]]:
    """With no padding, a window's result is the same to the last bit in any batch."""
    groups = defaultdict(list)
    for i, ids in enumerate(windows):
        groups[len(ids)].append(i)
    for length, group in groups.items():
        size = max(1, budget // length)
        yield from (group[at : at + size] for at in range(0, len(group), size))
