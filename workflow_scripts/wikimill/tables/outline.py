"""What stands around a page's tables: headings, captions, and the templates that left holes in them."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from wikimill.page import NONE, Block, Page


class Outline:
    def __init__(self, page: Page) -> None:
        self.page = page

    def _blocks(self, kind: Block) -> Iterator[int]:
        kinds, block = self.page.block_kind, -1
        for _ in range(kinds.count(kind.value)):
            yield (block := kinds.index(kind.value, block + 1))

    @cached_property
    def captions(self) -> defaultdict[int, list[str]]:
        """By table."""
        captions = defaultdict(list)
        for block in self._blocks(Block.TABLE_CAPTION):
            captions[self.page.block_table[block]].append(self.page.block_text(block))
        return captions

    @cached_property
    def holes(self) -> dict[int, list[str]]:
        """By cell."""
        holes: dict[int, list[str]] = {}
        for cell, template in zip(self.page.hole_cell, self.page.hole_template, strict=True):
            if cell != NONE:
                holes.setdefault(cell, []).append(template)
        return holes

    @cached_property
    def _headings(self) -> tuple[list[int], list[tuple[int, ...]]]:
        """Where each starts, and the headings in force before the first and after each."""
        starts: list[int] = []
        paths: list[tuple[int, ...]] = [()]
        levels = self.page.block_level
        for block in self._blocks(Block.HEADING):
            starts.append(self.page.block_start[block])
            path = paths[-1]
            while path and levels[path[-1]] >= levels[block]:
                path = path[:-1]
            paths.append((*path, block))
        return starts, paths

    def section(self, offset: int) -> list[str]:
        starts, paths = self._headings
        return [self.page.block_text(block) for block in paths[bisect_left(starts, offset)]]
