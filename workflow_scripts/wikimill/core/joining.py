"""Lay files end to end without decoding them, so that the one job which joins many parts has little to do."""

import io
import os
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import IO

import pyarrow.parquet as pq

from wikimill.core.files import atomic

_MAGIC = b"PAR1"
_TAIL = 4 + len(_MAGIC)  # the footer's length comes before the closing magic
_COPIED_AT_ONCE = 1 << 20

# A Parquet footer is in Thrift's compact protocol. These are its types, and the fields that hold a place in the file.
_TRUE, _FALSE, _BYTE, _SHORT, _INT, _LONG, _DOUBLE, _BINARY, _LIST, _SET, _MAP, _STRUCT = range(1, 13)
_LONG_LIST = 15
_ROW_GROUP, _COLUMN = (4,), (4, 1, 3)
_PLACES = {(*_ROW_GROUP, 5), (*_COLUMN, 9), (*_COLUMN, 11)}  # a row group, a data page and a dictionary page


def join_text(parts: Sequence[Path], path: Path) -> None:
    with atomic(path) as partial, partial.open("wb") as joined:
        for part in parts:
            with part.open("rb") as file:
                shutil.copyfileobj(file, joined, _COPIED_AT_ONCE)


def join_parquet(parts: Sequence[Path], path: Path) -> None:
    """The parts have one schema, and no page index or Bloom filter."""
    with atomic(path) as partial, partial.open("wb") as joined:
        joined.write(_MAGIC)
        footer = _append_row_groups(parts[0], joined)
        for part in parts[1:]:
            footer.append_row_groups(_append_row_groups(part, joined))
        footer.write_metadata_file(alone := io.BytesIO())
        joined.write(alone.getvalue().removeprefix(_MAGIC))


def _append_row_groups(part: Path, joined: IO[bytes]) -> pq.FileMetaData:
    """Gives their footer, as it reads at their new place."""
    with part.open("rb") as file:
        end = file.seek(-_TAIL, os.SEEK_END)
        length = int.from_bytes(file.read(4), "little")
        start = file.seek(end - length)
        footer = _Footer(file.read(length), joined.tell() - len(_MAGIC)).moved()
        file.seek(len(_MAGIC))
        while left := start - file.tell():
            joined.write(file.read(min(left, _COPIED_AT_ONCE)))
    return pq.read_metadata(io.BytesIO(_MAGIC + footer + len(footer).to_bytes(4, "little") + _MAGIC))


class _Footer:
    """Arrow can merge footers, but cannot move the places in them."""

    def __init__(self, encoded: bytes, shift: int) -> None:
        self._rest, self._shift, self._copy = io.BytesIO(encoded), shift, bytearray()

    def moved(self) -> bytes:
        self._value(_STRUCT, ())
        return bytes(self._copy)

    def _bytes(self, count: int) -> bytes:
        self._copy += (taken := self._rest.read(count))
        return taken

    def _number(self, added: int = 0) -> int:
        number = bits = 0
        while True:
            (byte,) = self._rest.read(1)
            number, bits = number | (byte & 0x7F) << bits, bits + 7
            if byte < 0x80:
                break
        rest = number + added
        while rest >= 0x80:
            self._copy.append(rest & 0x7F | 0x80)
            rest >>= 7
        self._copy.append(rest)
        return number

    def _value(self, kind: int, field: tuple[int, ...]) -> None:
        """`field` holds the number of this field, after those of the fields that it lies in."""
        if kind == _STRUCT:
            number = 0
            while header := self._bytes(1)[0]:
                step, inner = divmod(header, 16)
                number = number + step if step else self._number() >> 1
                if inner not in (_TRUE, _FALSE):
                    self._value(inner, (*field, number))
        elif kind in (_LIST, _SET):
            count, inner = divmod(self._bytes(1)[0], 16)
            for _ in range(self._number() if count == _LONG_LIST else count):
                self._value(inner, field)
        elif kind in (_SHORT, _INT, _LONG):
            self._number(2 * self._shift if field in _PLACES else 0)  # the lowest bit is the sign
        else:
            self._bytes(self._number() if kind == _BINARY else 8 if kind == _DOUBLE else 1)
