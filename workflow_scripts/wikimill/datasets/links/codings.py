"""Undo the codings that a response's Content-Encoding names, the last first.

Some crawlers stored a body already decoded under the headers that it came with, and some servers name a coding that
they did not apply. So a coding that cannot be undone is passed over, and is to blame only if no text comes out.
Each decoder stops soon after `limit` bytes, since a small body can unpack to any size.
"""

import io
import re
import zlib
from collections.abc import Callable
from contextlib import suppress

import brotli
import ncompress
import zstandard

_MAX_CODINGS = 5  # Each one costs a pass over the body, and real servers stack two at most.
_NAME = re.compile(r"[a-z0-9-]{1,20}")
_GZIP_OR_ZLIB, _HEADERLESS = zlib.MAX_WBITS | 32, -zlib.MAX_WBITS


def _gzip(body: bytes, limit: int) -> bytes:
    return zlib.decompressobj(_GZIP_OR_ZLIB).decompress(body, limit)


def _deflate(body: bytes, limit: int) -> bytes:
    """Decode deflate, with or without the header that many servers leave out.

    Plain text can pass for the start of a headerless stream, so the result counts only if it grew or the stream ended
    properly.
    """
    with suppress(zlib.error):
        return _gzip(body, limit)
    stream = zlib.decompressobj(_HEADERLESS)
    content = stream.decompress(body, limit)
    return content if len(content) > len(body) or (stream.eof and not stream.unused_data) else b""


class _BoundedBuffer(io.BytesIO):
    def __init__(self, limit: int) -> None:
        self._limit = limit

    def write(self, data: bytes) -> int:  # type: ignore[override]
        if self.tell() >= self._limit:
            raise BufferError
        return super().write(data)


def _compress(body: bytes, limit: int) -> bytes:
    content = _BoundedBuffer(limit)
    with suppress(BufferError):
        ncompress.decompress(body, content)
    return content.getvalue()


_DECODERS: dict[str, Callable[[bytes, int], bytes]] = {
    "gzip": _gzip,
    "deflate": _deflate,
    "compress": _compress,
    "br": lambda body, limit: brotli.Decompressor().process(body, output_buffer_limit=limit),
    "zstd": lambda body, limit: zstandard.ZstdDecompressor().stream_reader(body, read_across_frames=True).read(limit),
}


def decoded(body: bytes, codings: str, max_bytes: int) -> tuple[bytes, str]:
    """Return the content, which is cut off if it is too large, and the first coding that failed, or else ""."""
    names = [name for name in map(str.strip, codings.lower().split(",")) if name not in ("", "identity")]
    failed = ""
    for name in names[::-1][:_MAX_CODINGS]:
        content = b""
        if name in _DECODERS and len(body) <= max_bytes:
            with suppress(zlib.error, brotli.error, zstandard.ZstdError, ValueError):
                content = _DECODERS[name](body, max_bytes + 1)
        if not content:
            failed = failed or (name if _NAME.fullmatch(name) else "an unknown coding")
        body = content or body
    return body, failed
