"""Cut XML into whole <page> elements without parsing it, so that any byte range can be read alone.

XML escapes `<` in text, so the bytes <page> can only be a tag. A page belongs to the range in which its opening tag
begins. A reader therefore skips the tail of the page that its range starts in, and reads past its end to finish its
last page.
"""

import re
from collections.abc import Iterator

from wikimill.readers.dumps.records import MAX_RECORD_BYTES, DumpError
from wikimill.readers.dumps.streams import Chunks

_OPEN, _CLOSE, _END = b"<page>", b"</page>", b"</mediawiki>"
_REVISION = re.compile(rb"<revision>.*?<timestamp>([^<]*)<.*?</revision>", re.S)
_PRUNE_HISTORY_AT = 16 << 20


def split_pages(chunks: Chunks, start: int = 0, end: float = float("inf"), bare: bool = False) -> Chunks:
    """Yield each page whose opening tag begins in a chunk found before offset `end`, with that chunk's offset.

    Reading goes on to the next page or the closing tag, so whatever lies between two ranges is checked too. `bare`
    input has no <mediawiki> around its pages.
    """
    buffer = b""
    foreign = 0  # So many bytes at the buffer's end belong to the next range.
    checking = start == 0  # The first bytes of a later range are the tail of a page that is not ours.
    closed = bare
    for offset, chunk in chunks:
        buffer += chunk
        if offset >= end:
            foreign += len(chunk)
        position = 0
        while True:
            opening = buffer.find(_OPEN, position)
            gap = buffer[position:opening] if opening >= 0 else buffer[position:]
            if checking and len(gap) > 8:
                if _CLOSE in gap or b"<revision>" in gap:
                    raise DumpError("a page has no opening tag")
                closed = closed or _END in gap
            if opening < 0:
                position = max(position, len(buffer) - len(_END))
                break
            if opening >= len(buffer) - foreign:
                return
            checking, closed = True, bare
            closing = buffer.find(_CLOSE, opening)
            if closing < 0:
                position = opening
                break
            position = closing + len(_CLOSE)
            yield int(min(offset, end - 1)), buffer[opening:position]
        buffer = buffer[position:]
        if not checking and foreign >= len(_OPEN):
            return
        if len(buffer) > _PRUNE_HISTORY_AT:
            buffer = _newest_revision_only(buffer)
            foreign = min(foreign, len(buffer) - 1)
    if buffer.startswith(_OPEN):
        raise DumpError("the file is cut off in the middle of a page")
    if checking and not closed:
        raise DumpError("the file is cut off: it does not end with </mediawiki>")


def _newest_revision_only(unfinished_page: bytes) -> bytes:
    whole = unfinished_page.rfind(b"</revision>")
    revisions: Iterator[re.Match[bytes]] = _REVISION.finditer(unfinished_page, 0, whole + len(b"</revision>"))
    if whole > 0 and (found := list(revisions)):
        newest = max(reversed(found), key=lambda revision: revision[1])
        unfinished_page = unfinished_page[: found[0].start()] + newest[0] + unfinished_page[found[-1].end() :]
    if len(unfinished_page) > MAX_RECORD_BYTES:
        raise DumpError(f"a page is longer than {MAX_RECORD_BYTES >> 20} MB, which no wiki allows")
    return unfinished_page
