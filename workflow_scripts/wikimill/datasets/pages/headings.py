"""Tally what stands under each heading, while a shard is parsed. A wiki's appendices are learned from these tallies."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence
from enum import StrEnum, auto

from wikimill.model.finishing import Finished
from wikimill.model.page import NONE, Block, Page
from wikimill.model.sections import heading_key
from wikimill.readers.dumps.records import Record

# All of a shard's first pages count, and then only a sample, which is enough for common headings.
_FIRST_PAGES = 300
_THEN_ONE_IN = 16
_BLOCKS_READ = 6  # A section is judged by its first blocks.
_MOST_HEADINGS = 400  # A shard passes on only its commonest headings.
_MAX_HEADING_LENGTH = 60
_MAX_LINK_LINE = 200  # A longer paragraph is prose, whatever it links to.
_MAX_WEIGHT = 10_000  # Pages count by their characters, up to this many, so that a bot's stubs teach little.
_COLUMNS = (
    *("block_kind", "block_level", "block_table", "block_start", "block_end"),
    *("link_start", "link_end", "external_start"),
)
ALL_PAGES = ""  # This entry counts all pages that have headings.


class Seen(StrEnum):
    """What is counted for a heading, once a page."""

    PAGES = auto()
    WEIGHT = auto()
    # The rest are counted only where no section of prose follows.
    CLOSING = auto()
    MIXED = auto()  # Its subsections hold different things.
    AFTER_FOOTNOTES = auto()
    BEFORE_BARE_LINKS = auto()
    # These say what it holds before its first subsection, if anything.
    FOOTNOTES = auto()
    EXTERNAL_LINKS = auto()
    BARE_LINKS = auto()
    PROSE = auto()
    OTHER = auto()


class HeadingTally:
    def __init__(self) -> None:
        self.counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._offered = 0

    def draw(self, records: Sequence[Record]) -> list[Record]:
        """Return those of a shard's next records that are in the sample. A subset parses only these."""
        numbered = enumerate(records, self._offered + 1)
        self._offered += len(records)
        return [record for number, record in numbered if number <= _FIRST_PAGES or number % _THEN_ONE_IN == 0]

    def add(self, finished: Finished, drawn: Sequence[Record]) -> None:
        titles = {record.title for record in drawn}
        for row, page in enumerate(finished.pages):
            if page.title in titles and page.kind == "article":
                self._add(finished.page(row, _COLUMNS))

    def commonest(self) -> dict[str, dict[str, int]]:
        entries = sorted(self.counts.items(), key=lambda entry: -entry[1][Seen.PAGES])[:_MOST_HEADINGS]
        return {heading: {str(seen): count for seen, count in counts.items()} for heading, counts in entries}

    def _add(self, page: Page) -> None:
        if not (sections := page.sections()[1:]):
            return
        closing: list[Seen | None] = []  # This is what the last sections hold, from the end.
        for section in reversed(sections):
            closing.append(_content(page, section.body))
            if closing[-1] == Seen.PROSE:
                break
        last_place = {heading_key(section.heading): place for place, section in enumerate(reversed(sections))}
        weight = min(len(page.text), _MAX_WEIGHT)
        for key in (ALL_PAGES, *(key for key in last_place if 0 < len(key) <= _MAX_HEADING_LENGTH)):
            counts = self.counts[key]
            counts[Seen.PAGES] += 1
            counts[Seen.WEIGHT] += weight
        first_bare = closing.index(Seen.BARE_LINKS) if Seen.BARE_LINKS in closing else len(closing)
        last_footnotes = max((place for place, held in enumerate(closing) if held == Seen.FOOTNOTES), default=NONE)
        for key, place in last_place.items():
            if place < len(closing) and 0 < len(key) <= _MAX_HEADING_LENGTH:
                blocks, counts = sections[-1 - place].blocks, self.counts[key]
                inside = page.block_kind[blocks.start : blocks.stop].count(Block.HEADING)
                counts[Seen.CLOSING] += 1
                counts[Seen.MIXED] += len(set(closing[place + 1 - inside : place + 1]) - {None}) > 1
                counts[Seen.AFTER_FOOTNOTES] += place < last_footnotes
                counts[Seen.BEFORE_BARE_LINKS] += place > first_bare
                if held := closing[place]:
                    counts[held] += 1


def _content(page: Page, body: range) -> Seen | None:
    """Return the kind of content that most of a section's first blocks have."""
    kinds = page.block_kind
    if Block.REFERENCES in kinds[body.start : body.stop]:
        return Seen.FOOTNOTES
    lines = [_line(page, block) for block in body[:_BLOCKS_READ] if kinds[block] != Block.CAPTION]
    usual = max(lines, key=lines.count, default=None)
    # A list that a sentence introduces is the article's own.
    return Seen.OTHER if usual == Seen.BARE_LINKS and lines[0] == Seen.PROSE else usual


def _line(page: Page, block: int) -> Seen:
    start, end, table = page.block_start[block], page.block_end[block], page.block_table[block]
    is_paragraph = page.block_kind[block] == Block.PARAGRAPH
    if is_paragraph and end - start > _MAX_LINK_LINE:
        return Seen.PROSE
    if table != NONE and not page.table_layout[table]:
        return Seen.OTHER
    if bisect_left(page.external_start, start) < bisect_left(page.external_start, end) or "://" in page.text[start:end]:
        return Seen.EXTERNAL_LINKS
    if is_paragraph:
        return Seen.PROSE
    linked = sum(page.link_end[link] - page.link_start[link] for link in page.links_in(start, end))
    return Seen.BARE_LINKS if 2 * linked > end - start else Seen.OTHER
