"""Find rows in the SQL dump of one of MediaWiki's tables, a chunk at a time.

A quote inside a value is escaped with a backslash, so no value can imitate a row, and a regular expression is enough.
"""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from wikimill.readers.dumps import streams
from wikimill.readers.dumps.reading import ReadingPosition
from wikimill.readers.dumps.records import DumpError

_LONGEST_ROW = 1024  # No pattern matches more bytes of a row than this.
T = TypeVar("T")


def find_rows(chunks: streams.Chunks, table: str, row: re.Pattern[bytes]) -> Iterator[list[re.Match[bytes]]]:
    rest, is_that_table = b"", False
    for _, chunk in chunks:
        data = rest + chunk
        is_that_table = is_that_table or table.encode() in data
        found = list(row.finditer(data))
        yield found
        rest = data[max(found[-1].end() if found else 0, len(data) - _LONGEST_ROW) :]
    if not is_that_table:
        raise DumpError(f"it is not a dump of the {table} table")


def read_file(path: Path, read_rows: Callable[[streams.Chunks], Iterator[list[T]]]) -> Iterator[list[T]]:
    """Yield the batches that hold rows."""
    with ReadingPosition(str(path)).blamed(), path.open("rb") as file:
        yield from filter(None, read_rows(streams.chunks(file, streams.compression_of(file.read(8)))))
