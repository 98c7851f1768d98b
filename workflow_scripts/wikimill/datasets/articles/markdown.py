"""Write an article's body as GitHub-flavoured Markdown."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import chain

from wikimill.datasets.articles.body import Body, Item
from wikimill.datasets.articles.inline import Inline, escape, fence_for, guard_lines
from wikimill.datasets.articles.lists import ListMarkers
from wikimill.datasets.articles.settings import ArticleSettings
from wikimill.datasets.articles.table_outline import TableOutline
from wikimill.datasets.infoboxes.layout import LayoutFields, layout_fields
from wikimill.datasets.tables.grid import Grid
from wikimill.model.page import Block, Page
from wikimill.model.site import Site

_CLOSING_HASHES = re.compile(r"(?<!\S)#+\Z")
_BLANK_LINE = re.compile(r"^ +$", re.M)
_CLOSING_PUNCTUATION = re.compile(r" ?[.,;](?!\S)")
_LIST_ITEM, _INDENT, _TERM = Block.LIST_ITEM.value, Block.INDENT.value, Block.TERM.value
_QUOTE, _PREFORMATTED = Block.QUOTE.value, Block.PREFORMATTED.value
_MAY_DISPLAY = (Block.PARAGRAPH.value, _INDENT, Block.CELL.value)
_EMPHASIS = {_TERM: "**", Block.TABLE_CAPTION.value: "**", Block.CAPTION.value: "*"}


def columns(settings: ArticleSettings) -> tuple[str, ...]:
    """Return the columns that `markdown` reads in addition to `Bodies.columns`."""
    links = ("link_", "external_") if settings.links else ()
    marked = ("formula_", "displayed_", "chemistry_", "code_", "struck_")
    return (*marked, *links, *(("infobox_name", "field_") if settings.infobox else ()))


def markdown(page: Page, body: Body, settings: ArticleSettings, site: Site) -> str:
    inline = Inline(page, site if settings.links else None)
    details = dict(zip(page.detail_at, page.detail_value, strict=True))
    parts = [_heading(1, escape(page.title))] if page.title else []
    if settings.infobox:
        parts += _infoboxes(page, inline, layout_fields(tuple(settings.layout_fields)))
    for section, items in body.kept.items():
        if section.level:
            parts.append(_heading(section.level, inline(section.start, page.block_end[section.blocks.start])))
        parts += _blocks(page, items, inline, details)
    return "\n\n".join(parts)


def _heading(level: int, text: str) -> str:
    text = text.replace("\n", " ").strip()
    return "#" * level + " " + (_CLOSING_HASHES.sub(r"\\\g<0>", text) if text[-1:] == "#" else text)


def _blocks(page: Page, items: Sequence[Item], inline: Inline, details: dict[int, str]) -> list[str]:
    """Return the Markdown blocks of a section, to be joined by blank lines. A whole list is one block."""
    parts: list[str] = []
    lines: list[str] = []  # These are the lines of the list that is still open.
    markers = ListMarkers(is_markdown=True)
    kinds, starts, ends = page.block_kind, page.block_start, page.block_end
    for item in items:
        if isinstance(item, int):
            kind, start = kinds[item], starts[item]
            if kind == _PREFORMATTED:
                code = _BLANK_LINE.sub("", page.block_text(item))
                fence = fence_for(code, 3)
                part = f"{fence}{details.get(start, '')}\n{code}\n{fence}"
            elif page.formula_start and kind in _MAY_DISPLAY and (shown := _with_displayed(page, item, inline)):
                part = shown
            elif not (part := guard_lines(inline(start, ends[item]))):
                continue
            elif kind == _LIST_ITEM:
                marker = markers.open(page.block_level[item], details.get(start, ""))
                lines.append(marker + part.replace("\n", "\\\n" + markers.indent()) if "\n" in part else marker + part)
                continue
            elif kind == _QUOTE:
                part = "> " + part.replace("\n", "\\\n> ")
            else:
                emphasis = _EMPHASIS.get(kind, "")
                part = emphasis + part.replace("\n", "\\\n") + emphasis
            if lines and kind in (_INDENT, _TERM) and page.block_level[item] > 1:
                markers.close(page.block_level[item] - 1)
                lines.append(f"\n{part}".replace("\n", "\n" + markers.indent()))
                continue
        else:
            part = _table(item, inline)
        if lines:
            parts.append("\n".join(lines))
            lines = []
            markers.close()
        parts.append(part)
    return [*parts, "\n".join(lines)] if lines else parts


def _with_displayed(page: Page, block: int, inline: Inline) -> str:
    """Return a block with its displayed formulas set apart, or "" if it has none.

    Most pages display a formula by indenting it alone, with at most the sentence's punctuation after it.
    """
    start, end = page.block_start[block], page.block_end[block]
    parts: list[str] = []
    position = start
    for formula in range(bisect_left(page.formula_start, start), bisect_left(page.formula_start, end)):
        first, last = page.formula_start[formula], page.formula_end[formula]
        closing = _CLOSING_PUNCTUATION.match(page.text, last, end)
        stop = closing.end() if closing else last
        is_alone = page.block_kind[block] == _INDENT and (first, stop) == (start, end)
        if last <= end and (is_alone or first in page.displayed_start):
            parts += _paragraph(inline(position, first)), inline.displayed(first, last, page.text[last:stop].strip())
            position = stop
    return "\n\n".join(filter(None, [*parts, _paragraph(inline(position, end))])) if parts else ""


def _paragraph(markdown: str) -> str:
    return guard_lines(markdown.strip()).replace("\n", "\\\n")


def _cell(markdown: str) -> str:
    return markdown.replace("|", "\\|").replace("\n", "<br>")


def _rows(rows: Sequence[Sequence[str]]) -> str:
    """Write rows as a Markdown table. The first becomes the header, since such a table must have exactly one."""
    return "\n".join(f"| {' | '.join(row)} |" for row in [rows[0], ["---"] * len(rows[0]), *rows[1:]])


def _table(grid: Grid, inline: Inline) -> str:
    starts, ends, outline = grid.pieces.start, grid.pieces.end, TableOutline(grid)
    texts = {piece: inline(starts[piece], ends[piece]) for piece in set(chain.from_iterable(grid.slots))}
    cells = {piece: _cell(text) for piece, text in texts.items()}
    rows = [list(map(cells.__getitem__, row)) for row in grid.slots]
    if len(cells) < len(rows) * grid.width and not outline.repeats_spans():
        pairs = zip(rows, grid.copies, strict=True)
        rows = [["" if is_copy else cell for cell, is_copy in zip(*pair, strict=True)] for pair in pairs]
    header = [" ".join(map(cells.__getitem__, column)) for column in outline.header]
    rows = [*rows[len(outline.titles) :][: len(outline.first_band)], *rows[outline.body_start :]]
    if not header and outline.first_band:  # A band in the header's place would seem to apply to every row.
        header = [""] * grid.width
    captions = [f"**{_paragraph(texts[title])}**" for title in outline.titles]
    return "\n\n".join([*captions, _rows([header, *rows] if header else rows)])


def _infoboxes(page: Page, inline: Inline, layout: LayoutFields) -> Iterator[str]:
    boxes = [[[_cell(escape(name)), ""]] for name in page.infobox_name]
    for field in layout.facts(page):
        name, value = page.field_name[field].replace("_", " "), inline(page.field_start[field], page.field_end[field])
        boxes[page.field_infobox[field]].append([_cell(escape(name)), _cell(value)])
    return (_rows(rows) for rows in boxes if len(rows) > 1)
