"""What this machine lets a run use, and how a process makes the most of it."""

import gc
import os
import sys
from contextlib import suppress
from pathlib import Path

_USABLE_SHARE = 0.85
WORKER_ENVIRONMENT = {
    "OPENBLAS_NUM_THREADS": "1",
    "PYTHONHASHSEED": "0",
    # glibc would give each freed megabyte back to the system, and fault it in again for the next block.
    "MALLOC_MMAP_THRESHOLD_": str(32 << 20),
    "MALLOC_TRIM_THRESHOLD_": str(64 << 20),
}


class _WithoutPandas:
    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name == "pandas":
            raise ModuleNotFoundError("wikimill's own processes do without pandas", name=name)


def tune_process(hide_pandas: bool = True) -> None:
    """For a process that does nothing but wikimill's work."""
    if hide_pandas:  # Arrow imports it wherever it is installed, which would cost half a second for nothing
        sys.meta_path.insert(0, _WithoutPandas())
    gc.set_threshold(200_000, 20, 20)  # jobs make millions of short-lived objects and hardly a cycle


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def usable_memory() -> int:
    """In MB. A container sees all of its host's memory, but may take only its own limit."""
    import psutil  # the command line starts without it

    total = psutil.virtual_memory().total
    with suppress(OSError, ValueError):
        total = min(total, int(Path("/sys/fs/cgroup/memory.max").read_bytes()))
    return int(total * _USABLE_SHARE) >> 20
