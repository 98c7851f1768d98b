"""Read the records of a file: a web archive, JSON lines or NIF of documents, or one page of HTML or text."""

import codecs
import io
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import orjson
import zstandard
from fastwarc.warc import ArchiveIterator, WarcRecord, WarcRecordType

from wikimill.core.errors import WikimillError
from wikimill.datasets.linker.given import GivenSpan, Span
from wikimill.datasets.links.nif import read_contexts
from wikimill.readers.dumps import streams

HTTP = "application/http"
_WARC = b"WARC/"
_DICTIONARY_FRAME = b"\x5d\x2a\x4d\x18"
_MAX_DICTIONARY_BYTES = 32 << 20  # This is four times what the format asks a reader to accept.
_PAGES = (WarcRecordType.response, WarcRecordType.resource, WarcRecordType.conversion)
_TYPE_BY_SUFFIX = {".html": "text/html", ".htm": "text/html", ".xhtml": "text/html", ".txt": "text/plain"}


class ArchiveRecord(NamedTuple):
    id: str
    content_type: str  # This is empty if the type must be told from the body.
    body: bytes
    span: Span | None = None  # Only the mentions in this part of the text are wanted.
    given: Sequence[GivenSpan] | None = None  # These are the mentions that the record supplies.
    # A record may have a text in place of a body, and its offsets then count from the text's first character.
    text: str | None = None


class _Stream(io.RawIOBase):
    """A stream that ends where its source is damaged, so that everything before that place is still read."""

    def __init__(self, source: Any) -> None:
        self._read = getattr(source, "read1", source.read)
        self.damage, self.tail, self.position = "", b"", 0

    def readable(self) -> bool:
        return True

    def tell(self) -> int:
        return self.position

    def readinto(self, buffer: Any) -> int:
        try:
            data = b"" if self.damage else self._read(len(buffer))
        except streams.DAMAGE as error:
            data, self.damage = b"", "is cut off" if isinstance(error, EOFError) else f"is damaged ({error})"
        buffer[: len(data)] = data
        self.tail, self.position = (self.tail + data[-16:])[-16:], self.position + len(data)
        return len(data)


def read_records(path: Path, file: BinaryIO, max_bytes: int, skipped: Counter[str]) -> Iterator[ArchiveRecord]:
    """Yield the records of `file`, which was opened from `path`.

    If it is cut off or damaged, the error is raised after the last whole record.
    """
    magic = file.peek(8)  # type: ignore[attr-defined]
    has_dictionary = magic.startswith(_DICTIONARY_FRAME)
    compression = "zst" if has_dictionary else streams.compression_of(magic)
    raw = _Stream(_with_dictionary(path, file) if has_dictionary else streams.decompressed(file, compression))
    stream = io.BufferedReader(raw, 1 << 16)
    head, place = stream.peek(64).lstrip(), "at its start"
    suffixes = [suffix.lower() for suffix in path.suffixes[-2:]]
    if head.startswith(_WARC):
        for last, record in _archive(stream, raw, max_bytes, skipped):
            place = f"after record {last}"
            yield from [record] if record else ()
    elif {".warc", ".wet"} & set(suffixes[-1 if compression == "none" else 0 :]) and not raw.damage:
        raise WikimillError(f"{path} is not a web archive: it does not begin with WARC/.")
    elif ".jsonl" in suffixes:
        yield from _documents(path, stream, max_bytes, skipped)
    elif {".ttl", ".nif"} & set(suffixes):
        if len(turtle := stream.read(max_bytes + 1)) > max_bytes:
            raise WikimillError(
                f"{path} is read whole, and is larger than link.max_record_mb. Split it, or raise that."
            )
        for context in () if raw.damage else read_contexts(turtle, str(path)):
            yield ArchiveRecord(context.iri, "", b"", given=context.spans, text=context.text)
    else:
        content_type = next((_TYPE_BY_SUFFIX[suffix] for suffix in suffixes if suffix in _TYPE_BY_SUFFIX), "")
        yield ArchiveRecord(str(path), content_type, stream.read(max_bytes + 1))
    if raw.damage:
        offset = f"byte {raw.position:,}{'' if compression == 'none' else ' of its uncompressed data'}"
        raise WikimillError(f"{path} {raw.damage} near {offset}{f', {place}' if head.startswith(_WARC) else ''}.")


def _with_dictionary(path: Path, file: BinaryIO) -> BinaryIO:
    """Decompress a .warc.zst that begins with the dictionary of its records, which may itself be compressed."""
    size = int.from_bytes(file.read(8)[len(_DICTIONARY_FRAME) :], "little")
    dictionary = file.read(min(size, _MAX_DICTIONARY_BYTES))
    try:
        if streams.compression_of(dictionary) == "zst":
            dictionary = streams.decompressed(io.BytesIO(dictionary), "zst").read(_MAX_DICTIONARY_BYTES)
        decompressor = zstandard.ZstdDecompressor(zstandard.ZstdCompressionDict(dictionary))
        return decompressor.stream_reader(file, read_across_frames=True)
    except zstandard.ZstdError as error:
        raise WikimillError(f"{path} has a damaged dictionary ({error}).") from None


def _archive(
    stream: BinaryIO, raw: _Stream, max_bytes: int, skipped: Counter[str]
) -> Iterator[tuple[str, ArchiveRecord | None]]:
    """Yield the id of each whole record, with the record itself if it may be a page."""
    try:
        # The quirks mode accepts the bare line feeds that ClueWeb has.
        for record in ArchiveIterator(stream, parse_http=False, quirks_mode=True, stream_detect=False):
            name = record.headers.get("WARC-TREC-ID") or record.record_id or f"at byte {record.stream_pos}"
            if odd := [field for field, _ in record.headers.items() if _is_misspelt(field)]:
                raw.damage = (
                    f"spells a field `{odd[0]}`, and only `WARC-Type` and `Content-Length` can be read: it stops"
                )
                return
            reason, length = _reason_to_skip(record, max_bytes), record.content_length
            body = b"" if reason else record.reader.read()
            if "Content-Length" not in record.headers or (record.consume() if reason else len(body)) < length:
                raw.damage = raw.damage or "is cut off"
                return
            if reason:
                skipped[reason] += 1
            yield name, None if reason else ArchiveRecord(name, _content_type(record), body)
    except OSError as error:
        raw.damage = raw.damage or f"is damaged ({error})"
    last_line = raw.tail.rpartition(b"\n")[2]
    if last_line and _WARC.startswith(last_line[: len(_WARC)]):
        raw.damage = raw.damage or "is cut off"


def _is_misspelt(field: str) -> bool:
    """Tell whether a field's case, which the format allows, would make the library take its record for empty."""
    return field.lower() in ("warc-type", "content-length") and field not in ("WARC-Type", "Content-Length")


def _reason_to_skip(record: WarcRecord, max_bytes: int) -> str | None:
    is_crawl_log = (record.headers.get("WARC-Target-URI") or "").lstrip("<").startswith(("metadata:", "dns:"))
    if record.record_type not in _PAGES or is_crawl_log:
        return "not a page"
    return "too large" if record.content_length > max_bytes else None


def _content_type(record: WarcRecord) -> str:
    declared = record.headers.get("Content-Type") or ""
    is_wet = record.record_type == WarcRecordType.conversion and declared == "text/plain"
    return "text/plain; charset=utf-8" if is_wet else declared


def _documents(path: Path, stream: BinaryIO, max_bytes: int, skipped: Counter[str]) -> Iterator[ArchiveRecord]:
    number = 0
    while line := stream.readline(max_bytes + 1):
        number += 1
        if len(line) > max_bytes:
            skipped["too large"] += 1
            while line and not line.endswith(b"\n"):
                line = stream.readline(max_bytes)
        elif line.strip():
            try:
                values = orjson.loads(line.removeprefix(codecs.BOM_UTF8))
                start, end = map(int, values.get("evaluation_span") or (0, len(values["text"])))
                name, text, given = str(values.get("id", number)), "" + values["text"], _given(values)
            except (ValueError, KeyError, TypeError, AttributeError):
                wanted = "a JSON object with `id` and `text`, and perhaps `spans` such as [[0, 4]]"
                raise WikimillError(f"{path}, line {number}: expected {wanted}.") from None
            yield ArchiveRecord(name, "", b"", (start, end), given, text)


def _given(values: dict[str, Any]) -> list[GivenSpan] | None:
    """Return the spans that a document supplies.

    They come from `spans`, as lists or as objects with `start`, `end` and perhaps `label`, or else from ELEVANT's
    `labels`.
    """
    spans = values.get("spans")
    if spans is None and isinstance(values.get("labels"), list):
        spans = [label["span"] for label in values["labels"] if isinstance(label, dict) and "span" in label]
    if spans is None:
        return None
    lists = ((span["start"], span["end"], span.get("label")) if isinstance(span, dict) else span for span in spans)
    labels = {(int(start), int(end)): str(rest[0] or "") if rest else "" for start, end, *rest in lists}
    return [(start, end, label) for (start, end), label in sorted(labels.items())]
