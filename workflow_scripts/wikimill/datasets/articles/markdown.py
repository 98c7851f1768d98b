"""An article's body as GitHub-flavoured Markdown."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from wikimill.datasets.articles.body import Body, Item
from wikimill.datasets.articles.inline import Inline, escape, fence_for, guard_lines
from wikimill.datasets.articles.lists import ListMarkers
from wikimill.datasets.articles.settings import ArticleSettings
from wikimill.datasets.tables.grid import Grid
from wikimill.model.page import NUMBERED, Block, Page
from wikimill.model.site import Site

# Past this many characters for each that was written, a table's spanning cells are not repeated.
_MAX_GROWTH = 50
_CLOSING_HASHES = re.compile(r"(?<!\S)#+\Z")
_PICTURE = re.compile(r".*\.(?:jpe?g|png|svg|gif|tiff?|webp|og[gva]|webm)|[0-9x]+ ?px", re.I)  # its file or its size
_LIST_ITEM, _INDENT, _TERM = Block.LIST_ITEM.value, Block.INDENT.value, Block.TERM.value
_QUOTE, _PREFORMATTED = Block.QUOTE.value, Block.PREFORMATTED.value
_EMPHASIS = {_TERM: "**", Block.TABLE_CAPTION.value: "**", Block.CAPTION.value: "*"}


def columns(settings: ArticleSettings) -> tuple[str, ...]:
    """What `markdown` reads besides a body's, for `page_store.page_columns`."""
    links = ("link_", "external_") if settings.links else ()
    return ("formula_", "code_", *links, *(("infobox_name", "field_") if settings.infobox else ()))


def markdown(page: Page, body: Body, settings: ArticleSettings, site: Site) -> str:
    inline = Inline(page, site if settings.links else None)
    details = dict(zip(page.detail_at, page.detail_value, strict=True))
    parts = [_heading(1, escape(page.title))] if page.title else []
    if settings.infobox:
        parts += _infoboxes(page, inline)
    for section, items in body.kept.items():
        if section.level:
            parts.append(_heading(section.level, inline(section.start, page.block_end[section.blocks.start])))
        parts += _blocks(page, items, inline, details)
    return "\n\n".join(parts)


def _heading(level: int, text: str) -> str:
    text = text.replace("\n", " ").strip()
    return "#" * level + " " + (_CLOSING_HASHES.sub(r"\\\g<0>", text) if text[-1:] == "#" else text)


def _blocks(page: Page, items: Sequence[Item], inline: Inline, details: dict[int, str]) -> list[str]:
    """What stands between blank lines. A list is one."""
    parts: list[str] = []
    lines: list[str] = []  # of the open list
    markers = ListMarkers()
    kinds, starts, ends = page.block_kind, page.block_start, page.block_end
    for item in items:
        if isinstance(item, int):
            kind, start = kinds[item], starts[item]
            if kind == _PREFORMATTED:
                code = page.block_text(item)
                fence = fence_for(code, 3)
                part = f"{fence}{details.get(start, '')}\n{code}\n{fence}"
            elif not (part := guard_lines(inline(start, ends[item]))):
                continue
            elif kind == _LIST_ITEM:
                marker = markers.open(page.block_level[item], details.get(start, "")[:1] == NUMBERED)
                lines.append(marker + part.replace("\n", "\\\n" + " " * len(marker)) if "\n" in part else marker + part)
                continue
            elif kind == _QUOTE:
                part = "> " + part.replace("\n", "\\\n> ")
            else:
                emphasis = _EMPHASIS.get(kind, "")
                part = emphasis + part.replace("\n", "\\\n") + emphasis
                if lines and kind in (_INDENT, _TERM) and page.block_level[item] > 1:
                    markers.close(page.block_level[item] - 1)
                    lines.append(f"\n{part}".replace("\n", "\n" + markers.indent(markers.depth)))
                    continue
        else:
            part = _table(item, inline)
        if lines:
            parts.append("\n".join(lines))
            lines, markers = [], ListMarkers()
        parts.append(part)
    return [*parts, "\n".join(lines)] if lines else parts


def _cell(markdown: str) -> str:
    return markdown.replace("|", "\\|").replace("\n", "<br>")


def _rows(rows: Sequence[Sequence[str]]) -> str:
    """Markdown's tables have exactly one header row, so the first row is it."""
    return "\n".join(f"| {' | '.join(row)} |" for row in [rows[0], ["---"] * len(rows[0]), *rows[1:]])


def _table(grid: Grid, inline: Inline) -> str:
    starts, ends = grid.pieces.start, grid.pieces.end
    cells = {piece: _cell(inline(starts[piece], ends[piece])) for piece in set(chain.from_iterable(grid.slots))}
    rows = [list(map(cells.__getitem__, row)) for row in grid.slots]
    if sum(map(len, chain.from_iterable(rows))) > _MAX_GROWTH * sum(map(len, cells.values())):
        pairs = zip(rows, grid.copies, strict=True)
        rows = [["" if is_copy else cell for cell, is_copy in zip(*pair, strict=True)] for pair in pairs]
    return _rows(rows)


def _infoboxes(page: Page, inline: Inline) -> Iterator[str]:
    boxes = [[[_cell(escape(name)), ""]] for name in page.infobox_name]
    fields = zip(page.field_infobox, page.field_name, page.field_start, page.field_end, strict=True)
    for box, name, start, end in fields:
        if start < end and not _PICTURE.fullmatch(page.text, start, end):
            boxes[box].append([_cell(escape(name.replace("_", " "))), _cell(inline(start, end))])
    return (_rows(rows) for rows in boxes if len(rows) > 1)
