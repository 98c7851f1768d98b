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
    # Lua frees a million small objects at once, and glibc would first list them and later merge them all again.
    "GLIBC_TUNABLES": "glibc.malloc.mxfast=0",
}


_is_own_process = False


def tune_process() -> None:
    """Tune the garbage collector of a process that does nothing but wikimill's work."""
    global _is_own_process
    _is_own_process = True
    gc.set_threshold(200_000, 20, 20)  # Jobs make millions of short-lived objects, and hardly a cycle.


class _WithoutPandas:
    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name == "pandas":
            raise ModuleNotFoundError(name=name)


def spare_arrow_pandas() -> None:
    """Hide pandas while Arrow looks for it, which Arrow does once and which costs half a second if it is there."""
    if _is_own_process and "pandas" not in sys.modules:
        import pyarrow

        sys.meta_path.insert(0, finder := _WithoutPandas())
        try:
            pyarrow.array([0])
        finally:
            sys.meta_path.remove(finder)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def usable_memory() -> int:
    """Return the megabytes that a run may use. A container sees all of its host's memory, but has its own limit."""
    import psutil  # It is imported here so that the command line starts faster.

    total = psutil.virtual_memory().total
    with suppress(OSError, ValueError):
        total = min(total, int(Path("/sys/fs/cgroup/memory.max").read_bytes()))
    return int(total * _USABLE_SHARE) >> 20
