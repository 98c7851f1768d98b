"""Read items as people: a band's members, a school's alumni."""

import re
from collections.abc import Iterator

from wikimill.datasets.lists.items import NO_LINK, Item, Listing, Thing
from wikimill.datasets.lists.mapping import Rules, Vocabulary
from wikimill.datasets.lists.names import is_names
from wikimill.datasets.lists.numbers import YEAR
from wikimill.datasets.lists.titles import NUMBERING, YEAR_FIRST
from wikimill.model.page import Page

_END_OF_NAME = re.compile(r"\n|\s?[(\[]|\s[-–—]|[–—−:;]|,(?! [JS]r)|$")
_YEAR = re.compile(YEAR)
_OPEN_END = re.compile(rf"{YEAR} ?[-–] ?\)")
_MAX_NAME_WORDS = 6


class PersonReader:
    def __init__(self, page: Page, vocabulary: Vocabulary) -> None:
        self._page, self._vocabulary = page, vocabulary

    def read(self, listing: Listing) -> Iterator[Thing | str]:
        rules = listing.rules
        for item in listing.items:
            name, link = self._name(item)
            if item.is_nested:
                yield "under another item"
            elif not name:
                yield "no name"
            elif rules.skip_item.search(item.text.lower()):
                yield "left out by its note"
            else:
                roles = self._roles(rules, item)
                properties = rules.meaning((), roles)[1]
                yield Thing(item, name, link, rules.domain.type, properties, "plain" if link < 0 else "link", roles)

    def _name(self, item: Item) -> tuple[str, int]:
        page, (start, end) = self._page, item.span
        prefix = YEAR_FIRST.match(page.text, start, end) or NUMBERING.match(page.text, start, end)
        start = prefix.end() if prefix else start
        stop = _END_OF_NAME.search(page.text, start, end)
        name_end = stop.start() if stop else end
        links = page.links_in(start, name_end)
        # Before the link may stand a title, such as "Sir".
        if len(links) == 1 and page.link_end[links[0]] >= name_end - 1 and page.link_start[links[0]] - start < 12:
            link = links[0]
            name = " ".join(page.text[page.link_start[link] : page.link_end[link]].split())
            return name, NO_LINK if page.link_fragment[link] else link
        words = page.text[start:name_end].strip(" †*").split()
        name = " ".join(words)
        is_name = len(words) <= _MAX_NAME_WORDS and is_names(name, self._vocabulary, 1) and len(links) < 2
        return (name if is_name else ""), NO_LINK

    def _roles(self, rules: Rules, item: Item) -> tuple[str, ...]:
        """The heading says whether someone has left, or else the years beside the name do."""
        if len(item.place.roles) == 1:
            return item.place.roles
        if _YEAR.search(item.text) and not self._vocabulary.ongoing.search(item.text.lower()):
            has_open_end = _OPEN_END.search(item.text)
            return () if has_open_end else tuple(name for name, case in rules.domain.cases.items() if case.ended)
        return ()
