"""Give each real resource one type and one year, where the pages that list it disagree.

Each page votes with a ballot, which is one number: the high bits of the resource's hash, and then a year or a class's
number. Sorting the ballots brings each resource's together. Only those that lose are stored, since they are few.
"""

from collections.abc import Collection, Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
import numpy.typing as npt
import yaml
from xxhash import xxh3_64_intdigest

from wikimill.datasets.facts.ontology import lineage
from wikimill.datasets.lists.rdf import DBO
from wikimill.readers.titles import NO_ENTRY, find

REJECTED_FILE = "_rejected.npy"
Ballots = npt.NDArray[np.uint64]
_VALUE_BITS = 12
_VALUE_MASK = (1 << _VALUE_BITS) - 1
_FIRST_YEAR = 1000  # Lower values are the numbers of classes.


@cache
def numbered_classes() -> list[str]:
    return yaml.load((Path(__file__).parent / "data" / "class_numbers.yaml").read_bytes(), yaml.CSafeLoader)


@cache
def _class_numbers() -> dict[str, int]:
    return {DBO + name: number for number, name in enumerate(numbered_classes())}


def ballot(iri: str, value: str) -> int:
    """Return the ballot for a value, which is a year or a class's IRI."""
    number = _class_numbers()[value] if value.startswith(DBO) else int(value)
    return xxh3_64_intdigest(iri.encode()) & ~_VALUE_MASK | number


def rejected(ballots: Ballots, weights: npt.NDArray[np.integer], serial_types: Collection[str]) -> Ballots:
    """Return the ballots that lose, in order."""
    distinct, places = np.unique(ballots, return_inverse=True)
    totals = np.bincount(places, weights, len(distinct))
    resources = distinct >> np.uint64(_VALUE_BITS)
    edges = np.append(np.unique(resources, return_index=True)[1], len(distinct))
    lost = np.zeros(len(distinct), bool)
    values = (distinct & np.uint64(_VALUE_MASK)).astype(np.int16)
    for start, end in pairwise(edges):
        if end - start > 1:
            votes = dict(zip(values[start:end].tolist(), totals[start:end].tolist(), strict=True))
            won = set(_winners(votes, serial_types))
            lost[start:end] = [value not in won for value in votes]
    return distinct[lost]


def _winners(votes: dict[int, float], serial_types: Collection[str]) -> Iterator[int]:
    """Yield the winning type and year. Tied types all lose, while the earliest of tied years wins over reissues."""
    names = numbered_classes()
    types = {names[value]: total for value, total in votes.items() if value < _FIRST_YEAR}
    particular = [name for name in types if not any(name in lineage(other)[1:] for other in types)]
    most = max((types[name] for name in particular), default=0)
    best = [name for name in particular if types[name] == most]
    if len(best) == 1:
        yield names.index(best[0])
    years = [value for value in votes if value >= _FIRST_YEAR]
    if years and not any(name in serial_types for name in best):
        yield max(years, key=lambda year: (votes[year], -year))


class VoteOutcome:
    """This holds the ballots that lost. If the file is missing, the lists are not built and all ballots stand."""

    def __init__(self, path: Path) -> None:
        self._rejected = np.load(path, mmap_mode="r") if path.is_file() else np.empty(0, np.uint64)

    def stands(self, ballots: Ballots) -> npt.NDArray[np.bool_]:
        return np.asarray(find(self._rejected, ballots) == NO_ENTRY)
