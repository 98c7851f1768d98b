"""The thing that each item is about, learned from what the items of its list have in common. It needs no mapping."""

import re
from collections.abc import Callable, Sequence

from wikimill.datasets.lists.bullets import Bullets
from wikimill.datasets.lists.items import Item, Name, Run
from wikimill.datasets.lists.key_column import KeyColumn
from wikimill.datasets.lists.mapping import Vocabulary
from wikimill.datasets.lists.regularity import Links
from wikimill.datasets.lists.shapes import CAPITAL, ITALICS, WORDS, Shapes
from wikimill.datasets.lists.sources import Sources
from wikimill.model.page import Page

SOURCE, NO_THING = "in a list of sources", "about no thing"
_MAX_SOURCE_LENGTH = 400
_SHORT_NAME = rf"{CAPITAL}[\w.'’-]*(?: [\w.'’-]+){{0,2}}"
_MORE_IN_BULLET = re.compile(rf" / {CAPITAL}|(?:, {_SHORT_NAME}(?=[,.]|$)){{4}}")
_MORE_IN_CELL = re.compile(rf" [/–] {CAPITAL}|(?:, {_SHORT_NAME}){{3}}")


class EntryFinder:
    def __init__(
        self,
        page: Page,
        vocabulary: Vocabulary,
        classes: Callable[[int], tuple[str, ...]],
        countries: frozenset[str],
        is_of_a_work: bool,
    ) -> None:
        self._page, self._vocabulary = page, vocabulary
        self.shapes, self.links = Shapes(page, vocabulary.date), Links(page, vocabulary, classes)
        self._sources = Sources(page, vocabulary, self.shapes)
        self._bullets = Bullets(page, self.shapes, self._sources)
        self._key_column = KeyColumn(vocabulary, self.shapes, self.links, countries, is_of_a_work)

    def read(self, run: Run) -> None:
        """Give each item its `entry`, or else say why it has none."""
        if run.items[0].row:
            self._keep(run.items, self._key_column.names(run))
            return
        unread = [item for item in run.items if not item.no_entry]
        for items in ([item for item in unread if not item.parent], [item for item in unread if item.parent]):
            if items and self._sources.are(items):
                for item in items:
                    item.no_entry = SOURCE
            elif items:
                self._keep(items, self._bullets.names(items))

    def _keep(self, items: list[Item], names: Sequence[Name | None]) -> None:
        kind = self.links.usual_kind(names)
        for item, name in zip(items, names or [None] * len(items), strict=True):
            if (
                not name
                or name.shape < WORDS
                or name.text.lower() in self._vocabulary.no_names
                or self._is_one_of_several(item, name)
            ):
                item.no_entry = NO_THING
            else:
                item.entry = self.links.checked(name, kind)

    def _is_one_of_several(self, item: Item, name: Name) -> bool:
        if name.shape >= ITALICS or name.end == item.span[1]:
            return False
        return bool(
            (_MORE_IN_CELL if item.row else _MORE_IN_BULLET).match(
                self._page.text, name.end, name.end + _MAX_SOURCE_LENGTH
            )
        )
