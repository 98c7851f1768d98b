"""Read items as awards that were won."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from wikimill.datasets.lists.items import NO_LINK, Item, Listing, Owner, Span, Thing
from wikimill.datasets.lists.mapping import Rules, Vocabulary
from wikimill.datasets.lists.names import is_names, names_owner
from wikimill.datasets.lists.numbers import YEAR
from wikimill.datasets.lists.titles import YEAR_FIRST, tidy
from wikimill.model.page import Page

# "2005 Grammy Awards" and "47th Grammy Awards" are evenings, not awards.
_EDITION = re.compile(rf"(?<!\d){YEAR}(?!\d)|^\d+[^\W\d]{{1,2}}_")
_END_OF_NAME = re.compile(rf"\n| \(|[,;:] | [-–—] |\s\S{{0,3}}\s?{YEAR}|\.?$")
_MAX_NAME_WORDS = 12
_MAX_NOMINEE_WORDS = 3


class AwardReader:
    def __init__(self, page: Page, owner: Owner, vocabulary: Vocabulary) -> None:
        self._page, self._owner, self._vocabulary = page, owner, vocabulary

    def read(self, listing: Listing) -> Iterator[Thing | str]:
        for item in listing.items:
            if not self._is_won(listing.rules, item):
                yield "not won"
                continue
            name, link = self._in_row(item, item.cells) if item.cells else self._in_bullet(item)
            domain, reading = listing.rules.domain, "plain" if link == NO_LINK else "link"
            if not name:
                yield "no award named"
            elif names_owner(name, self._owner) or self._went_to_another(item):
                yield "someone else's award"
            else:
                yield Thing(item, name, link, domain.type, (domain.property,), reading)

    def _went_to_another(self, item: Item) -> bool:
        """A band's table also holds its drummer's prizes. A nominated work is in italics or quotes."""
        if not item.cells or "maker" not in item.cells:
            return False
        nominee = self._page.text[slice(*item.cells["maker"])]
        is_name = (
            not self._is_work(item.cells["maker"])
            and nominee.count(" ") < _MAX_NOMINEE_WORDS
            and is_names(nominee, self._vocabulary)
        )
        return is_name and not names_owner(nominee, self._owner)

    def _is_work(self, cell: Span) -> bool:
        italic = bisect_left(self._page.italic_start, cell[0])
        is_italic = italic < len(self._page.italic_start) and self._page.italic_end[italic] == cell[1]
        return is_italic or self._page.text.startswith(('"', "“", "«"), cell[0])

    def _is_won(self, rules: Rules, item: Item) -> bool:
        vocabulary = self._vocabulary
        if item.cells and "result" in item.cells:
            result = self._page.text[slice(*item.cells["result"])].lower()
            return bool(vocabulary.won.search(result)) and not vocabulary.not_won.search(result)
        text = item.text.lower()
        if vocabulary.not_won.search(text) or rules.skip_item.search(text):
            return False
        return not item.place.mentions_losses or bool(vocabulary.won.search(text))

    def _award_link(self, span: Span | None) -> int:
        """Of the links to pages that are named as awards are, the longest, which is the most particular."""
        page = self._page
        links = [link for link in page.links_in(*span) if self._is_award(link)] if span else []
        return max(links, key=lambda link: len(page.link_resolved[link]), default=NO_LINK)

    def _is_award(self, link: int) -> bool:
        target = self._page.link_resolved[link]
        is_whole_page = not self._page.link_fragment[link] and not _EDITION.search(target)
        return is_whole_page and bool(self._vocabulary.awards.search(target.replace("_", " ").lower()))

    def _filling_link(self, cell: Span) -> int:
        page = self._page
        links = [link for link in page.links_in(*cell) if (page.link_start[link], page.link_end[link]) == cell]
        is_whole_page = links and not page.link_fragment[links[0]] and not _EDITION.search(page.link_resolved[links[0]])
        return links[0] if is_whole_page else NO_LINK

    def _linked(self, link: int) -> tuple[str, int]:
        return self._page.link_resolved[link].replace("_", " "), link

    def _in_row(self, item: Item, cells: dict[str, Span]) -> tuple[str, int]:
        spans = [cells[role] for role in ("category", "award", "giver") if role in cells][:2]
        for span in (*spans, item.label):
            if (link := self._award_link(span)) != NO_LINK:
                return self._linked(link)
        if len(spans) == 1 and "award" in cells and (link := self._filling_link(spans[0])) != NO_LINK:
            return self._linked(link)
        if "category" in cells and self._is_work(spans[0]):
            return "", NO_LINK  # the columns are not what their headers say
        if len(spans) == 1 and self._names_an_award(item.label):
            spans += [item.label] if item.label else []
        names = (tidy(self._page.text[start:end]) for start, end in reversed(spans))
        return " – ".join(filter(None, names)), NO_LINK

    def _names_an_award(self, label: Span | None) -> bool:
        """As "Grammy Awards" does, and "Awards and honours" does not."""
        text = self._page.text[slice(*label)] if label else ""
        award = self._vocabulary.awards.search(text.lower())
        return bool(award) and sum(word[0].isupper() for word in text.split()) > 1 and len(text) < 60

    def _in_bullet(self, item: Item) -> tuple[str, int]:
        text, (start, end) = self._page.text, item.span
        if (link := self._award_link(item.span)) != NO_LINK:
            return self._linked(link)
        prefix = YEAR_FIRST.match(text, start, end)
        start = prefix.end() if prefix else start
        stop = _END_OF_NAME.search(text, start, end)
        name = tidy(text[start : stop.start() if stop else end])
        if shared := self._vocabulary.together.search(name.lower()):
            name = tidy(name[: shared.start()])
        words = name.split()
        if words and self._vocabulary.won.fullmatch(words[0].lower()) and words[1:2] and words[1][0].isupper():
            name, words = name.partition(" ")[2], words[1:]
        is_name = 1 < len(words) <= _MAX_NAME_WORDS and 2 * sum(word[0].isupper() for word in words) >= len(words)
        if is_name and self._vocabulary.awards.search(name.lower()) and not self._vocabulary.won.search(name.lower()):
            return name, NO_LINK
        if (link := self._award_link(item.label)) != NO_LINK:
            return self._linked(link)
        return "", NO_LINK
