"""Read any supported dump file, or a byte range of it, as batches of records."""

import json
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from wikimill.core.cache import file_identity
from wikimill.core.errors import WikimillError, describe
from wikimill.core.parallel import ahead
from wikimill.core.plan import Content, Format
from wikimill.model.site import Site
from wikimill.readers.dumps import enterprise, streams, xml
from wikimill.readers.dumps.pages import split_pages
from wikimill.readers.dumps.records import DumpError, Record

BATCH_BYTES = 2 << 20
_HEAD_BYTES = 64 << 10


@dataclass
class ReadingPosition:
    """How far reading has come, for an error message."""

    name: str
    offset: int = 0
    last_page: bytes = b""

    @contextmanager
    def blamed(self) -> Iterator[None]:
        try:
            yield
        except (DumpError, *streams.DAMAGE) as error:
            if isinstance(error, OSError) and error.filename:
                raise WikimillError(describe(error)) from None
            cause = error if isinstance(error, DumpError) else f"it is damaged or cut off: {error}"
            where = f" near byte {self.offset:,}" if self.offset or self.last_page else ""
            if self.last_page.startswith(b"<"):
                where += f" (the last whole page was '{xml.title_of(self.last_page)}')"
            raise WikimillError(f"Cannot read {self.name}{where}: {cause}.") from None


def peek(chunks: streams.Chunks) -> tuple[bytes, streams.Chunks]:
    """Return the first bytes, and an iterator that gives all the chunks from the start."""
    seen, head = [], b""
    for offset, chunk in chunks:
        seen.append((offset, chunk))
        head += chunk
        if len(head) >= _HEAD_BYTES:
            break
    return head, chain(seen, chunks)


def _chunks(file: BinaryIO, form: Format, start: int = 0, end: int = 0) -> streams.Chunks:
    if form.content == "tar":
        return enterprise.tar_chunks(file, form.compression)
    return streams.as_utf8(streams.chunks(file, form.compression, start, end), form.encoding)


def content_of(head: bytes, encoding: str) -> Content:
    is_json = head[:100].decode(encoding, "ignore").lstrip().startswith("{")
    return "tar" if head[257:262] == b"ustar" else "ndjson" if is_json else "xml"


def identify(path: Path) -> tuple[Format, Site]:
    with ReadingPosition(str(path)).blamed():
        return _identify(path, tuple(file_identity(path)))


@lru_cache(maxsize=1)
def _identify(path: Path, _identity: tuple[int, ...]) -> tuple[Format, Site]:
    """Return a file's format and site. This is cached, since a worker reads many pieces of one file."""
    with path.open("rb") as file:
        compression = streams.compression_of(file.read(8))
        head, _ = peek(streams.chunks(file, compression))
        encoding = json.detect_encoding(head)
        form = Format(compression=compression, content=content_of(head, encoding), encoding=encoding)
        if form.content == "xml":
            return form, xml.read_site(peek(_chunks(file, form))[0])
        for _, line in enterprise.split_lines(_chunks(file, form)):
            return form, enterprise.read_site(line)
        raise DumpError("the archive holds no .ndjson file")


def batches(items: streams.Chunks, place: ReadingPosition, size: int = BATCH_BYTES) -> Iterator[list[bytes]]:
    batch: list[bytes] = []
    length = 0
    for place.offset, place.last_page in items:
        batch.append(place.last_page)
        length += len(place.last_page)
        if length >= size:
            yield batch
            batch, length = [], 0
    if batch:
        yield batch


class DumpFile:
    def __init__(self, path: Path, namespaces: Collection[int | str]) -> None:
        self.path = path
        self.format, self.site = identify(path)
        is_xml = self.format.content == "xml"
        reader = xml.XmlReader if is_xml else enterprise.EnterpriseReader
        self._reader = reader(self.site, self.site.chosen_namespaces(namespaces))

    @property
    def skipped(self) -> Counter[str]:
        return self._reader.skipped

    def read(self, start: int, end: int, batch_bytes: int = BATCH_BYTES) -> Iterator[tuple[int, list[Record]]]:
        """Yield batches of the pages that begin in a byte range, each with the offset that it reached."""
        place = ReadingPosition(str(self.path), start)
        with place.blamed(), self.path.open("rb") as file:
            chunks = _chunks(file, self.format, start, end)
            if not self.format.can_split:  # One job then reads the whole file, so it unpacks ahead.
                chunks = ahead(chunks)
            items = split_pages(chunks, start, end) if self.format.content == "xml" else enterprise.split_lines(chunks)
            for batch in batches(items, place, batch_bytes):
                offset, place.last_page = place.offset, b""
                records = list(self._reader.records(batch))
                place.last_page = batch[-1]
                yield offset, records
