"""A hash table in two memory-mapped arrays, which answers many 64-bit keys at once.

Keys lie in rising order, each at its home slot or soon after. So the table is written in one pass over sorted keys, and
a search ends at the first key that is not smaller.
"""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from wikimill.core.arrays import Array, Output, array_writer, load, save

ABSENT = -1
_EMPTY = np.iinfo(np.uint64).max
_SLOTS_PER_KEY = 2


def _homes(keys: Array, size: int) -> Array:
    homes = keys >> 32
    homes *= size
    homes >>= 32
    return homes.view(np.int64)


def write_table(output: Output, name: str, count: int, batches: Iterable[tuple[Array, Array]]) -> None:
    """Write a table. `batches` yields distinct keys in rising order with their values, at most `count` in all."""
    size, written = count * _SLOTS_PER_KEY, 0
    save(output(f"{name}-size.npy"), np.array([size]))
    with (
        array_writer(output(f"{name}-keys.npy"), np.uint64) as append_keys,
        array_writer(output(f"{name}-values.npy"), np.int32) as append_values,
    ):
        for keys, values in batches:
            ranks = np.arange(len(keys))
            slots = np.maximum.accumulate((_homes(keys, size) - written - ranks).clip(0)) + ranks
            for append, column, filler in ((append_keys, keys, _EMPTY), (append_values, values, ABSENT)):
                stretch = np.full(slots[-1] + 1, filler, column.dtype)
                stretch[slots] = column
                append(stretch)
            written += int(slots[-1]) + 1
        rest = max(size - written, 0) + 1
        append_keys(np.full(rest, _EMPTY, np.uint64))
        append_values(np.full(rest, ABSENT))


class KeyTable:
    FILES = ("size", "keys", "values")

    def __init__(self, folder: Path, name: str) -> None:
        size, self._keys, self._values = (load(folder / f"{name}-{part}.npy") for part in self.FILES)
        self._size = int(size[0])

    def find(self, keys: Array) -> tuple[Array, Array]:
        """Return the indexes of the keys that the table holds, and their values."""
        slots = _homes(keys, self._size)
        met = self._keys[slots]
        searching = (met < keys).nonzero()[0]
        while len(searching):
            slots[searching] = moved = slots[searching] + 1
            met[searching] = found = self._keys[moved]
            searching = searching[found < keys[searching]]
        held = (met == keys).nonzero()[0]
        return held, self._values[slots[held]]

    def get(self, keys: Array) -> Array:
        """Return each key's value, or ABSENT."""
        values = np.full(len(keys), ABSENT, np.int32)
        held, values[held] = self.find(keys)
        return values
