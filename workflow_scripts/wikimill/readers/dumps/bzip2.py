"""Decode a byte range of a bzip2 file, whether it is one stream or many.

Blocks are independent but begin at any bit. Each is cut out, wrapped as a stream of its own and decoded on one thread,
which checks its CRC. A block runs to the next block's signature, so ranges join, and a block whose signature is
damaged breaks the block before it rather than going missing.
"""

import io
from collections.abc import Iterator
from itertools import product
from typing import BinaryIO

import indexed_bzip2
import numpy as np

_BLOCK, _STREAM_END = 0x314159265359, 0x177245385090
_HEADER_BITS = 32
_WINDOW = 1 << 18
_OVERLAP = 16
_MAX_BLOCK_BYTES = 4 << 20  # A block holds 900 kB before compression.
_MAX_ORIGIN = 900_000
_EMPTY_STREAM = _STREAM_END.to_bytes(6) + bytes(4)


def _clues() -> dict[int, list[tuple[int, int]]]:
    """Return the byte pairs that hint at a block's signature, each with its possible bit shifts and distances.

    At whatever bit a signature begins, an aligned pair of bytes lies one or two bytes into it. So one look-up for each
    pair of the file finds all the candidates.
    """
    clues: dict[int, list[tuple[int, int]]] = {}
    for shift, distance in product(range(8), (1, 2)):
        pair = (_BLOCK << (8 - shift)).to_bytes(7)[distance : distance + 2]
        clues.setdefault(int.from_bytes(pair), []).append((shift, distance))
    return clues


_CLUES = _clues()
_IS_CLUE = np.zeros(1 << 16, np.bool_)
_IS_CLUE[list(_CLUES)] = True


class DamagedBlockError(Exception):
    pass


def blocks(file: BinaryIO, start: int) -> Iterator[tuple[int, bytes]]:
    """Yield the offset and content of each block that begins at or after byte `start`, to the end of the file."""
    starts = _block_starts(file, start)
    bit = next(starts, None)
    if start == 0 and bit != _HEADER_BITS:
        file.seek(4)
        if file.read(len(_EMPTY_STREAM)) != _EMPTY_STREAM:
            raise DamagedBlockError("the first bzip2 block is damaged")
    while bit is not None:
        following = next(starts, None)
        end = file.seek(0, io.SEEK_END) * 8 if following is None else following
        try:
            content = _decode(file, bit, end, is_last=following is None)
        except (RuntimeError, ValueError, OSError) as error:
            raise DamagedBlockError(f"the bzip2 block at byte {bit // 8:,} is damaged or cut off") from error
        yield bit // 8, content
        bit = following


def _block_starts(file: BinaryIO, offset: int) -> Iterator[int]:
    while True:
        file.seek(offset)
        window = file.read(_WINDOW + _OVERLAP)
        if not window:
            return
        pairs = np.frombuffer(window, ">u2", len(window) // 2)
        found = set()
        for pair in _IS_CLUE.take(pairs).nonzero()[0].tolist():
            for shift, distance in _CLUES[int(pairs[pair])]:
                at = 2 * pair - distance
                # A header has the signature, a CRC, a bit that is always 0, and an origin within the block. Chance
                # matches fail this test.
                header = int.from_bytes(window[at : at + 15].ljust(15, b"\0")) >> (15 - shift)
                if 0 <= at < _WINDOW and (header >> 57) % (1 << 48) == _BLOCK and header % (1 << 25) < _MAX_ORIGIN:
                    found.add((offset + at) * 8 + shift)
        yield from sorted(found)
        offset += _WINDOW


def _decode(file: BinaryIO, start: int, end: int, is_last: bool) -> bytes:
    first, stop = start // 8, -(-end // 8)
    if stop - first > _MAX_BLOCK_BYTES:
        raise ValueError("no block is so long")
    file.seek(first)
    raw = file.read(stop - first)
    if is_last or (end % 8 == 0 and raw[-4:-1] == b"BZh"):
        raw = raw if is_last else raw[:-4]
        while raw.endswith(_EMPTY_STREAM):
            raw = raw[: -len(_EMPTY_STREAM) - 4]
        end = first * 8 + _stream_end(raw)
    length = end - start
    bits = (int.from_bytes(raw) >> (first * 8 + len(raw) * 8 - end)) & ((1 << length) - 1)
    crc = (bits >> (length - 80)) & 0xFFFFFFFF
    padding = -(length + 80) % 8
    body = ((bits << 80) | (_STREAM_END << 32) | crc) << padding
    stream = b"BZh9" + body.to_bytes((length + 80 + padding) // 8)
    with indexed_bzip2.open(io.BytesIO(stream), parallelization=1) as decoder:
        return decoder.read()


def _stream_end(raw: bytes) -> int:
    """Return the bit at which the stream's closing signature begins."""
    tail = int.from_bytes(raw[-11:])
    for padding in range(8):
        if (tail >> (32 + padding)) % (1 << 48) == _STREAM_END:
            return len(raw) * 8 - 80 - padding
    raise ValueError("the stream does not end")
