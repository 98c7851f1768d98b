"""Helpers for flat arrays, and for files of them that are written in pieces and opened as memory maps.

A ragged array is a flat array of items with an array of offsets. Row `n` lies from offset `n` to offset `n + 1`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import numpy.typing as npt

from wikimill.core.files import atomic

Array = npt.NDArray[Any]
Output = Callable[[str], Path]  # It turns a name into the path of a file to write, as `Job.output` does.
LOW_HALF = (1 << 32) - 1


def offsets_of(lengths: Array) -> Array:
    offsets = np.zeros(len(lengths) + 1, np.int64)
    lengths.cumsum(out=offsets[1:])
    return offsets


def spread(starts: Array, lengths: Array) -> Array:
    """Return the numbers of the ranges that have these starts and lengths, one range after another."""
    offsets = offsets_of(lengths)
    return (starts - offsets[:-1]).repeat(lengths) + np.arange(offsets[-1])


def rows_of(offsets: Array, rows: Array) -> tuple[Array, Array]:
    """Return where the items of some rows of a ragged array lie, and how many items each row has."""
    starts = offsets[rows]
    lengths = offsets[rows + 1] - starts
    return spread(starts, lengths), lengths


def pack(high: Array, low: Array) -> Array:
    """Put two numbers into one, since sorting values is several times faster than sorting indexes."""
    return high.astype(np.int64, copy=False) << 32 | low


def unpack(packed: Array) -> tuple[Array, Array]:
    return packed >> 32, packed & LOW_HALF


def opens_run(values: Array) -> Array:
    """Return whether each value differs from the one before it."""
    opens = np.ones(len(values), np.bool_)
    np.not_equal(values[1:], values[:-1], out=opens[1:])
    return opens


def distinct(values: Array) -> Array:
    """Return what `np.unique` does, but by sorting, which for integers is quicker than its hashing."""
    ordered = np.sort(values)
    return ordered[opens_run(ordered)]


def load(path: Path) -> Array:
    return np.asarray(np.load(path, mmap_mode="r", allow_pickle=False))


@contextmanager
def array_writer(path: Path, dtype: npt.DTypeLike) -> Iterator[Callable[[Any], object]]:
    """Yield a function that appends to a .npy file. Numpy pads the header, so the length can be filled in last."""
    kind = np.dtype(dtype)
    header = {"descr": np.lib.format.dtype_to_descr(kind), "fortran_order": False}
    with atomic(path) as partial, partial.open("wb") as file:
        np.lib.format.write_array_header_1_0(file, {**header, "shape": (0,)})
        start = file.tell()
        yield lambda values: file.write(np.ascontiguousarray(values, kind).view(np.uint8).data)
        length = (file.tell() - start) // kind.itemsize
        file.seek(0)
        np.lib.format.write_array_header_1_0(file, {**header, "shape": (length,)})


def save(path: Path, values: Array) -> None:
    with array_writer(path, values.dtype) as append:
        append(values)
