"""Read a dump file as a stream of decompressed chunks, from its start or, where the format allows, from any byte."""

import bz2
import codecs
import gzip
import lzma
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, BinaryIO

import zstandard

from wikimill.core.plan import Compression
from wikimill.readers.dumps import bzip2

CHUNK = 1 << 20
# Each chunk comes after the offset in the file at which it was found.
Chunks = Iterator[tuple[int, bytes]]

_MAGIC: dict[bytes, Compression] = {b"BZh": "bz2", b"\x1f\x8b": "gz", b"\xfd7zXZ": "xz", b"\x28\xb5\x2f\xfd": "zst"}
_DECOMPRESS: dict[Compression, Callable[[BinaryIO], Any]] = {
    "none": lambda file: file,
    "bz2": bz2.open,
    "gz": gzip.open,
    "xz": lzma.open,
    "zst": partial(zstandard.ZstdDecompressor(max_window_size=1 << 31).stream_reader, read_across_frames=True),
}
DAMAGE = (OSError, EOFError, zlib.error, lzma.LZMAError, zstandard.ZstdError, UnicodeError, bzip2.DamagedBlockError)


def compression_of(head: bytes) -> Compression:
    return next((name for magic, name in _MAGIC.items() if head.startswith(magic)), "none")


def decompressed(file: BinaryIO, compression: Compression) -> BinaryIO:
    return _DECOMPRESS[compression](file)


def chunks(file: BinaryIO, compression: Compression, start: int = 0, end: int = 0) -> Chunks:
    """Yield the chunks from `start` to the end of the file. In a plain file, no chunk spans `end`."""
    if not file.seekable():
        stream = decompressed(file, compression)
        yield from ((0, chunk) for chunk in iter(partial(stream.read, CHUNK), b""))
    elif compression == "bz2":
        yield from bzip2.blocks(file, start)
    else:
        offset = file.seek(start)
        stream = decompressed(file, compression)
        while chunk := stream.read(min(CHUNK, end - offset) if compression == "none" and offset < end else CHUNK):
            yield offset, chunk
            offset = min(file.tell(), end - 1) if compression != "none" and end else file.tell()


def as_utf8(source: Chunks, encoding: str) -> Chunks:
    if encoding.startswith("utf-8"):
        return source
    decoder = codecs.getincrementaldecoder(encoding)()
    return ((offset, decoder.decode(chunk).encode()) for offset, chunk in source)
