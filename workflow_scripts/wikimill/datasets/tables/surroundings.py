"""Find what stands around a page's tables: headings, captions, and the templates that left holes in them."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from wikimill.model.page import NONE, Block, Page
from wikimill.model.sections import Sections


class Surroundings:
    def __init__(self, page: Page) -> None:
        self.page = page

    def _blocks(self, kind: Block) -> Iterator[int]:
        kinds, block = self.page.block_kind, -1
        for _ in range(kinds.count(kind.value)):
            yield (block := kinds.index(kind.value, block + 1))

    @cached_property
    def captions(self) -> defaultdict[int, list[str]]:
        """Return the captions of each table."""
        captions = defaultdict(list)
        for block in self._blocks(Block.TABLE_CAPTION):
            captions[self.page.block_table[block]].append(self.page.block_text(block))
        return captions

    @cached_property
    def holes(self) -> dict[int, list[str]]:
        """Return the templates that left holes in each cell."""
        holes: dict[int, list[str]] = {}
        for cell, template in zip(self.page.hole_cell, self.page.hole_template, strict=True):
            if cell != NONE:
                holes.setdefault(cell, []).append(template)
        return holes

    @cached_property
    def sections(self) -> Sections:
        return self.page.sections()
