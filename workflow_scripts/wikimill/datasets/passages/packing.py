"""Pack a section's lines into passages."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from wikimill.datasets.passages.boundaries import sentence_ends
from wikimill.datasets.passages.lines import Content, PassageLine
from wikimill.datasets.passages.pieces import Excerpt, joined
from wikimill.datasets.passages.ruler import Ruler

_LINE_BREAK, _SPACE = re.compile("\n"), re.compile(" ")
_MAX_LEAD_INS = 3  # At most this many lines in a row move on with the line that they introduce.


def packed(lines: Iterable[PassageLine], size: int, overlap: int, ruler: Ruler) -> Iterator[tuple[Excerpt, Content]]:
    """Yield each passage, and what it holds. One that has any row of a table counts as a table."""

    def length(excerpts: Iterable[Excerpt]) -> int:
        return sum([ruler.length(each.text) + ruler.line_break for each in excerpts])

    parts: list[Excerpt] = []
    room = left = size + ruler.line_break
    context: tuple[Excerpt, ...] = ()  # This is the context of the last line.
    content: Content = "text"
    # These say how many of the last lines introduce the next, and whether the last is prose.
    lead_ins, is_prose = 0, False
    for line in lines:
        added, needed = [line.excerpt], ruler.length(line.excerpt.text) + ruler.line_break
        if line.context and line.context is not context:
            added[:0] = _missing(line.context, context)
            needed = length(added)
        if parts and needed > left:
            added = [*line.context, line.excerpt]
            # No passage ends on a line that introduces the next, if both fit into one.
            if 0 < lead_ins < len(parts) and length(parts[-lead_ins:] + added) <= room:
                parts, added = parts[:-lead_ins], parts[-lead_ins:] + added
            yield (passage := joined("\n", parts)), content
            if overlap and is_prose and line.content == "text":
                prose = passage if content == "text" else parts[-1]
                added = [*_ending(prose, min(overlap, room - length(added) - ruler.line_break), ruler), *added]
            parts, left, content, needed, lead_ins = [], room, "text", length(added), 0
        parts += added
        left -= needed
        context, is_prose = line.context, line.content == "text"
        content = content if is_prose else line.content
        lead_ins = min(lead_ins + 1, _MAX_LEAD_INS) if line.introduces else 0
    if parts:
        yield joined("\n", parts), content


def _missing(wanted: tuple[Excerpt, ...], shown: tuple[Excerpt, ...]) -> tuple[Excerpt, ...]:
    """Return the part of a line's context that must be written. A band ends where the header is written again."""
    shared = 0
    while shared < min(len(wanted), len(shown)) and wanted[shared] is shown[shared]:
        shared += 1
    return wanted if shared == len(wanted) < len(shown) else wanted[shared:]


def _ending(excerpt: Excerpt, size: int, ruler: Ruler) -> list[Excerpt]:
    """Return the last whole sentences that fit, or else the last words, or the last characters."""
    text = excerpt.text
    sentences = sorted(chain(sentence_ends(text), (found.end() for found in _LINE_BREAK.finditer(text))))
    words = [found.end() for found in _SPACE.finditer(text)]
    for starts in (sentences, words, range(1, len(text)) if not words else ()):
        best = None
        for start in reversed(starts):
            if ruler.length(text[start:]) > size:
                break
            best = start if text[start:].strip() else best
        if best is not None:
            return [excerpt.between(best, len(text))]
    return []
