"""Read a dump from a file that the caller has opened, in binary or text mode, from where it stands."""

import io
import json
from collections.abc import Collection, Iterator
from itertools import chain
from typing import IO, Any

from wikimill.readers.dumps import enterprise, streams, xml
from wikimill.readers.dumps.pages import split_pages
from wikimill.readers.dumps.reading import ReadingPosition, batches, content_of, peek
from wikimill.readers.dumps.records import DumpError, Record


class _ForwardBytes(io.RawIOBase):
    """Presents any readable object as bytes.

    It never seeks, so pipes and responses work, and it leaves the file open.
    """

    def __init__(self, file: IO[Any]) -> None:
        self._file, self._unread = file, memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if not self._unread:
            data = self._file.read(streams.CHUNK)
            self._unread = memoryview(data.encode() if isinstance(data, str) else data)
        size = min(len(buffer), len(self._unread))
        buffer[:size], self._unread = self._unread[:size], self._unread[size:]
        return size


class OpenDump:
    def __init__(self, file: IO[Any]) -> None:
        self._place = ReadingPosition(str(getattr(file, "name", None) or "the open file"))
        with self._place.blamed():
            buffered = io.BufferedReader(_ForwardBytes(file))
            head, chunks = peek(streams.chunks(buffered, streams.compression_of(buffered.peek(8))))
            encoding = json.detect_encoding(head)
            content = content_of(head, encoding)
            if content == "tar":
                raise DumpError("it is a tar archive. Give its path, or open a file in it")
            head, chunks = peek(streams.as_utf8(chunks, encoding))
            self._is_xml = content == "xml"
            if self._is_xml:
                self.site, self._pages = xml.read_site(head), split_pages(chunks)
            else:
                first = next(lines := enterprise.split_lines(chunks))
                self.site, self._pages = enterprise.read_site(first[1]), chain([first], lines)

    def read(self, namespaces: Collection[int]) -> Iterator[list[Record]]:
        reader = (xml.XmlReader if self._is_xml else enterprise.EnterpriseReader)(self.site, namespaces)
        with self._place.blamed():
            for batch in batches(self._pages, self._place):
                yield list(reader.records(batch))
