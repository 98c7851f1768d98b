"""Divide a dump into jobs and shards by its size alone, so that results do not depend on the machine."""

from collections.abc import Sequence
from itertools import count

from wikimill.core.plan import DumpPart, DumpPiece

# A byte of a file unpacks to roughly so many bytes of markup.
EXPANSION = {"none": 1.0, "bz2": 4.0, "gz": 3.0, "xz": 4.5, "zst": 4.0}
_MB = 1_000_000
_ENOUGH_SHARDS, _SMALLEST, _LARGEST = 16, 8 * _MB, 256 * _MB


def unpacked_size(part: DumpPart) -> float:
    return part.size * EXPANSION[part.compression]


def divide(parts: Sequence[DumpPart], shard_mb: float | None = None) -> dict[str, DumpPiece]:
    """Return the byte ranges that jobs read, each under the name of its first shard."""
    total = sum(map(unpacked_size, parts))
    shard_size = shard_mb * _MB if shard_mb else min(max(total / _ENOUGH_SHARDS, _SMALLEST), _LARGEST)
    numbers = count()
    pieces = {}
    for index, part in enumerate(parts):
        shards = [f"{next(numbers):05d}" for _ in range(max(round(unpacked_size(part) / shard_size), 1))]
        groups = [[shard] for shard in shards] if part.can_split else [shards]
        for number, group in enumerate(groups):
            start, end = (part.size * edge // len(groups) for edge in (number, number + 1))
            pieces[group[0]] = DumpPiece(part=index, start=start, end=end, shards=group)
    return pieces
