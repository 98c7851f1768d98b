"""Store Arrow strings in memory-mapped files, hash and rewrite them, and write them as lines of text."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from xxhash import xxh3_64_intdigest

from wikimill.core import store
from wikimill.core.arrays import Array, Output, array_writer, load
from wikimill.core.files import atomic

_SLICE = 1 << 16


def _buffers(strings: pa.Array) -> tuple[Array, Array]:
    """Return where each string ends, and the bytes of them all."""
    _, offsets, data = strings.cast(pa.large_string()).buffers()
    bounds = np.frombuffer(offsets, np.int64)[strings.offset : strings.offset + len(strings) + 1]
    return bounds[1:] - bounds[0], np.frombuffer(data or b"", np.uint8)[bounds[0] : bounds[-1]]


@contextmanager
def strings_writer(output: Output, name: str) -> Iterator[Callable[[pa.Array], None]]:
    size = 0

    def append(strings: pa.Array) -> None:
        nonlocal size
        ends, data = _buffers(strings)
        append_offsets(ends + size)
        append_bytes(data)
        size += len(data)

    with (
        array_writer(output(f"{name}-offsets.npy"), np.int64) as append_offsets,
        array_writer(output(f"{name}-bytes.npy"), np.uint8) as append_bytes,
    ):
        append_offsets([0])
        yield append


class Strings:
    def __init__(self, folder: Path, name: str) -> None:
        offsets, data = (load(folder / f"{name}-{part}.npy") for part in ("offsets", "bytes"))
        self.all = pa.LargeStringArray.from_buffers(len(offsets) - 1, pa.py_buffer(offsets), pa.py_buffer(data))

    def __len__(self) -> int:
        return len(self.all)

    def __getitem__(self, numbers: pa.Array | Array) -> pa.Array:
        return self.all.take(numbers).cast(pa.string())


def string_keys(strings: pa.Array | pa.ChunkedArray) -> Array:
    """Return a hash of each string's bytes."""
    data = strings.cast(pa.large_binary())
    slices = (store.to_python(data.slice(start, _SLICE)) for start in range(0, len(data), _SLICE))
    return np.fromiter(map(xxh3_64_intdigest, chain.from_iterable(slices)), np.uint64, len(data))


def joined(*pieces: pa.Array | str) -> pa.Array:
    texts = (piece if isinstance(piece, str) else piece.cast(pa.string()) for piece in pieces)
    return pc.binary_join_element_wise(*texts, "")


@contextmanager
def lines_writer(path: Path) -> Iterator[Callable[..., object]]:
    """Yield a function that takes columns and constants, and writes each row of them as a line."""
    with atomic(path) as partial, partial.open("wb") as file:
        yield lambda *pieces: file.write(_buffers(joined(*pieces, "\n"))[1].data)


def rewritten(strings: pa.Array, pattern: str, rewrite: Callable[[str], str]) -> pa.Array:
    """Rewrite the strings that match the pattern. Only those pass through Python, which is slow."""
    matches = pc.match_substring_regex(strings, pattern)
    changed = pa.array(map(rewrite, store.to_python(strings.filter(matches))), pa.string())
    return pc.replace_with_mask(strings, matches, changed)
