"""Draw a uniform sample in one pass. Each item gets a seeded random rank from its content, and the lowest are kept.

A rank owes nothing to the order or the sharding of the items, so neither does the sample. An item leaves the sample
only when it changes, or when a new one ranks below it.
"""

from bisect import insort
from collections.abc import Callable, Sequence
from operator import itemgetter

import numpy as np
import pyarrow as pa
from xxhash import xxh3_64_intdigest

from wikimill.core import store
from wikimill.core.arrays import Array
from wikimill.datasets.evaluation.samples import Claim


def _mix(values: Array) -> Array:
    """Scramble numbers with SplitMix64, in which each input bit flips each output bit half of the time."""
    values = values + np.uint64(0x9E3779B97F4A7C15)
    values = (values ^ (values >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    values = (values ^ (values >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return values ^ (values >> np.uint64(31))


def ranks(seed: int, *columns: Array) -> Array:
    """Return a random rank for each item. `columns` hold whole numbers that together tell the items apart."""
    mixed = _mix(np.array([seed % (1 << 64)], np.uint64))
    for column in columns:
        mixed = _mix(mixed ^ column.astype(np.uint64))
    return mixed


def hashes(texts: pa.Array) -> Array:
    distinct = texts.dictionary_encode()
    encoded = store.to_python(distinct.dictionary.cast(pa.binary()))
    return np.fromiter(map(xxh3_64_intdigest, encoded), np.uint64)[distinct.indices.to_numpy()]


def repeats(values: Array) -> Array:
    """Return, for each value, how many equal values come before it."""
    order = np.argsort(values, kind="stable")
    in_order = values[order]
    counts = np.empty(len(values), np.int64)
    counts[order] = np.arange(len(values)) - np.searchsorted(in_order, in_order)
    return counts


class Draw:
    def __init__(self, size: int) -> None:
        self._size = size
        self._kept: list[tuple[int, Claim]] = []
        self._ids: set[str] = set()

    @property
    def claims(self) -> list[Claim]:
        return [claim for _, claim in self._kept]

    def offer(self, item_ranks: Array, claims_at: Callable[[Array], Sequence[Claim | None]]) -> None:
        """Add the items that rank low enough to the sample.

        `claims_at` turns the indexes of items into claims, with None for an item that must not be drawn. It is slow, so
        it is called only for items that could still enter the sample.
        """
        waiting = self._hopeful(item_ranks, np.arange(len(item_ranks)))
        waiting = waiting[np.argsort(item_ranks[waiting], kind="stable")]
        for start in range(0, len(waiting), self._size):
            if not len(batch := self._hopeful(item_ranks, waiting[start : start + self._size])):
                break
            for rank, claim in zip(item_ranks[batch].tolist(), claims_at(batch), strict=True):
                if claim:
                    self._keep(rank, claim)

    def _hopeful(self, item_ranks: Array, items: Array) -> Array:
        is_full = len(self._kept) == self._size
        return items[item_ranks[items] < np.uint64(self._kept[-1][0])] if is_full else items

    def _keep(self, rank: int, claim: Claim) -> None:
        if claim.id in self._ids:  # The page says the same thing twice.
            return
        self._ids.add(claim.id)
        insort(self._kept, (rank, claim), key=itemgetter(0))
        if len(self._kept) > self._size:
            self._ids.remove(self._kept.pop()[1].id)
