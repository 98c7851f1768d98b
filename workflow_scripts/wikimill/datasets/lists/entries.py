"""The thing that each item is about, learned from what the items of its list have in common. It needs no mapping."""

import re
from collections.abc import Callable, Sequence

from wikimill.datasets.lists.bullets import Bullets
from wikimill.datasets.lists.items import Item, Name, Run
from wikimill.datasets.lists.key_column import KeyColumn
from wikimill.datasets.lists.mapping import Vocabulary
from wikimill.datasets.lists.regularity import Links
from wikimill.datasets.lists.shapes import CAPITAL, ITALICS, LINK, PROPER, WORDS, Shapes
from wikimill.datasets.lists.sources import Sources
from wikimill.model.page import Page

SOURCE, NO_THING = "in a list of sources", "about no thing"
_MAX_SOURCE_LENGTH = 400
_MAX_BARE_LENGTH = 60
_MAX_LEGEND_COLUMNS = 2
_SHORT_NAME = rf"{CAPITAL}[\w.'’-]*(?: [\w.'’-]+){{0,2}}"
_MORE_IN_BULLET = re.compile(rf" / {CAPITAL}|(?:, {_SHORT_NAME}(?=[,.]|$)){{4}}")
_LATIN = re.compile("[A-Za-z]")
_MORE_IN_CELL = re.compile(rf" [/–] {CAPITAL}|(?:, {_SHORT_NAME}){{3}}")


class EntryFinder:
    def __init__(
        self,
        page: Page,
        vocabulary: Vocabulary,
        classes: Callable[[int], tuple[str, ...]],
        countries: frozenset[str],
        months: frozenset[str],
        is_of_a_work: bool,
    ) -> None:
        self._page, self._vocabulary = page, vocabulary
        self.shapes, self.links = Shapes(page, vocabulary.date), Links(page, vocabulary, classes)
        self._sources = Sources(page, vocabulary, self.shapes)
        self._bullets = Bullets(page, self.shapes, self._sources)
        self._key_column = KeyColumn(page.text, vocabulary, self.shapes, self.links, countries, months, is_of_a_work)
        self._months = months

    def read(self, run: Run) -> None:
        """Give each item its `entry`, or else say why it has none."""
        first = run.items[0]
        is_narrow = len(first.row or ()) <= _MAX_LEGEND_COLUMNS
        if is_narrow and any(
            self._vocabulary.legend.fullmatch(each.lower().strip(" :\xa0")) for each in first.context.headings[-1:]
        ):
            self._keep([item for item in run.items if item.context.headings == first.context.headings], [])
        if first.row:
            if first.no_entry:
                return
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
            is_followed = name and name.shape < ITALICS and name.end != item.span[1]
            if (
                not name
                or name.shape < WORDS
                or name.text.lower() in self._vocabulary.no_names
                or (is_followed and name.text in self._months)
                or (name.shape is PROPER and self._vocabulary.two_people.fullmatch(name.text))
                or (is_followed and (self._begins_a_sentence(item, name) or self._is_one_of_several(item, name)))
            ):
                item.no_entry = NO_THING
            else:
                item.entry = self.links.checked(name, kind)

    def _begins_a_sentence(self, item: Item, name: Name) -> bool:
        """As "In the game X, ..." does."""
        if item.row or len(item.text) <= _MAX_BARE_LENGTH or (name.shape is LINK and name.start == item.span[0]):
            return False
        return bool(self._vocabulary.within.fullmatch(item.text.partition(" ")[0].lower()))

    def _is_one_of_several(self, item: Item, name: Name) -> bool:
        pattern = _MORE_IN_CELL if item.row else _MORE_IN_BULLET
        more = pattern.match(self._page.text, name.end, name.end + _MAX_SOURCE_LENGTH)
        # After a slash, a name in Latin letters is the original of one in another script.
        return more is not None and not (more[0][-1].isascii() and "/" in more[0] and not _LATIN.search(name.text))
