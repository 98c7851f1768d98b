"""Read items as awards that were won."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from wikimill.datasets.facts.phrases import fold
from wikimill.datasets.lists.items import NO_LINK, Item, Listing, Owner, Span, Thing
from wikimill.datasets.lists.mapping import Rules, Vocabulary
from wikimill.datasets.lists.names import is_names, names_owner, shares_a_word
from wikimill.datasets.lists.numbers import YEAR
from wikimill.datasets.lists.titles import YEAR_FIRST, tidy
from wikimill.model.page import Page

# "2005 Grammy Awards" and "47th Grammy Awards" are evenings, not awards.
_EDITION = re.compile(rf"(?<!\d){YEAR}(?!\d)|^\d+[^\W\d]{{1,2}}_")
_END_OF_NAME = re.compile(rf"\n| \(|[,;:] | [-–—] |\s\S{{0,3}}\s?{YEAR}|\.?$")
_YEARS = re.compile(rf"\b{YEAR}\b|^\d+[^\W\d]{{1,2}} ")
_WORK_IN_CATEGORY = re.compile(r'(?: for|:|,| [-–—]) ["“«]| \(')
_COUNT = re.compile(r"^\d\d? ?[x×]? ")
_MAX_CELL_LENGTH = 150
_MIN_NAME_WORDS, _MAX_NAME_WORDS = 2, 8
_MAX_NOMINEE_WORDS = 3
Award = tuple[str, int, str]  # its name, its link, and the category that the name leaves out
_NO_AWARD = "", NO_LINK, ""


def _without_work(category: str) -> str:
    category = tidy(_WORK_IN_CATEGORY.split(category, 1)[0])
    category = category if "(" in category else category.partition(")")[0]
    category = category.rstrip('"') if category.count('"') == 1 else category
    return category if any(map(str.isalpha, category)) else ""


class AwardReader:
    def __init__(self, page: Page, owner: Owner, vocabulary: Vocabulary) -> None:
        self._page, self._owner, self._vocabulary = page, owner, vocabulary

    def read(self, listing: Listing) -> Iterator[Thing]:
        kind, properties = listing.rules.domain.type or "", listing.rules.meaning((), ())[1]
        for item in listing.items:
            if not self._is_won(listing.rules, item):
                item.skipped = "not won"
                continue
            name, link, category = self._in_row(item, item.cells) if item.cells else self._in_bullet(item)
            category = _without_work(category)
            if not name:
                item.skipped = "no award named"
            elif names_owner(name, self._owner) or self._went_to_another(item):
                item.skipped = "someone else's award"
            else:
                yield Thing(item, name, link, kind, properties, "plain" if link < 0 else "link", category=category)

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
        page, words = self._page, target.replace("_", " ").lower()
        if page.link_fragment[link] or _EDITION.search(target) or not self._vocabulary.awards.search(words):
            return False
        label = page.text[page.link_start[link] : page.link_end[link]]
        is_named = label.isupper() or shares_a_word(label, page.link_target[link])
        is_common = not self._vocabulary.common_awards.sub("", words).strip()
        return is_named and not is_common and not self._vocabulary.not_title.match(words)

    def _filling_link(self, cell: Span) -> int:
        page = self._page
        links = [link for link in page.links_in(*cell) if (page.link_start[link], page.link_end[link]) == cell]
        is_whole_page = links and not page.link_fragment[links[0]] and not _EDITION.search(page.link_resolved[links[0]])
        return links[0] if is_whole_page else NO_LINK

    def _linked(self, link: int, category: str = "") -> Award:
        name = self._page.link_resolved[link].replace("_", " ")
        is_category = self._vocabulary.category.search(name.lower()) or self._vocabulary.won_for.search(name)
        return (
            name,
            link,
            "" if fold(category) in fold(name) or is_category else category,
        )

    def _cell(self, span: Span) -> str:
        return tidy(self._page.text[span[0] : min(span[1], span[0] + _MAX_CELL_LENGTH)].partition("\n")[0])

    def _in_row(self, item: Item, cells: dict[str, Span]) -> Award:
        """The most particular column first. The one after it, or else the heading, names the giver."""
        first, *others = [cells[role] for role in ("category", "award", "giver") if role in cells]
        if (link := self._award_link(first)) != NO_LINK:
            return self._linked(link)
        if self._is_work(first):
            return _NO_AWARD  # the columns are not what their headers say
        giver, name = others[0] if others else item.label, self._cell(first)
        if len(others) > 1 and not self._is_named_award(self._cell(others[0])):
            giver = others[1]  # "Audience Award" needs its festival
        if not others and "award" in cells and (link := self._filling_link(first)) != NO_LINK:
            return self._linked(link)
        if (link := self._award_link(giver)) != NO_LINK:
            return self._linked(link, name)
        if giver and (others or self._names_an_award(giver)):
            words = _YEARS.sub("", self._cell(giver)).split()
            is_cut = bool(words) and (words[-1] in self._vocabulary.name_particles or ":" in words)  # "Best of 2008"
            return _NO_AWARD if is_cut else (" ".join(words), NO_LINK, name)
        name = name.partition(" (")[0]
        return (name, NO_LINK, "") if self._is_named_award(name) and name.count(" ") < _MAX_NAME_WORDS else _NO_AWARD

    def _is_named_award(self, name: str) -> bool:
        """A name that tells it from others' awards, as "Gold Medal" and "Best Actor Award" do not."""
        vocabulary, lower = self._vocabulary, name.lower()
        if not vocabulary.awards.search(lower) or vocabulary.won.search(lower):
            return False
        rest = vocabulary.within.split(vocabulary.won_for.split(vocabulary.category.split(lower)[0])[0])[0]
        return any(map(str.isalpha, vocabulary.neutral.sub("", vocabulary.common_awards.sub("", rest))))

    def _category(self, start: int, end: int) -> str:
        """As "Best Actor" beside the name of the giver, up to the work that won it."""
        page = self._page
        found = self._vocabulary.category.search(page.text[start:end].lower())
        if not found or len(page.text[start:end].lower()) != end - start:
            return ""
        opening, start = start, start + found.start()
        if page.text[start].islower() and page.text.count("(", opening, start) > page.text.count(")", opening, start):
            return ""  # a gloss
        before = page.text[opening:start].split()[-1:]
        if page.text[start].islower() and before and self._vocabulary.won_for.fullmatch(before[0]):
            return ""  # what it was won for
        italic = bisect_left(page.italic_start, start)
        end = min(end, start + _MAX_CELL_LENGTH, *page.italic_start[italic : italic + 1])
        stop = _END_OF_NAME.search(page.text, start, end)
        category = page.text[start : stop.start() if stop else end]
        reason = self._vocabulary.won_for.search(category)
        return tidy(category[: reason.start()] if reason else category)

    def _names_an_award(self, label: Span | None) -> bool:
        """As "Grammy Awards" does, and "Awards and honours" does not."""
        text = self._page.text[slice(*label)] if label else ""
        award = self._vocabulary.awards.search(text.lower())
        return bool(award) and sum(word[0].isupper() for word in text.split()) > 1 and len(text) < 60

    def _names_a_giver(self, label: Span | None, name: str) -> bool:
        text = self._page.text[slice(*label)] if label else ""
        return self._names_an_award(label) and self._is_named_award(text) and name.split()[0] not in text

    def _in_bullet(self, item: Item) -> Award:
        text, (start, end) = self._page.text, item.span
        if (link := self._award_link(item.span)) != NO_LINK:
            return self._linked(link, self._category(start, end))
        prefix = YEAR_FIRST.match(text, start, end)
        start = prefix.end() if prefix else start
        stop = _END_OF_NAME.search(text, start, end)
        name = tidy(text[start : stop.start() if stop else end])
        if shared := self._vocabulary.together.search(name.lower()):
            name = tidy(name[: shared.start()])
        for reason in self._vocabulary.won_for.finditer(name):
            if not name[reason.end() :].lstrip()[:1].isupper():  # "Prix Orange pour son rôle", but "Medal for Valour"
                name = tidy(name[: reason.start()])
                break
        name = _COUNT.sub("", name)
        words = name.split()
        if words and self._vocabulary.won.fullmatch(words[0].lower()) and words[1:2] and words[1][0].isupper():
            name, words = name.partition(" ")[2], words[1:]
        is_name = _MIN_NAME_WORDS <= len(words) <= _MAX_NAME_WORDS and 2 * sum(
            word[0].isupper() for word in words
        ) >= len(words)
        category = self._category(start, end)
        # Under "Gull Awards", a short name such as "Icon Award" is one of their categories.
        is_category = len(words) == _MIN_NAME_WORDS and not category and self._names_a_giver(item.label, name)
        if is_name and not is_category and not name[0].isdigit() and self._is_named_award(name):
            if (found := self._vocabulary.category.search(name.lower())) and category:
                words = self._vocabulary.won_for.split(name[: found.start()])[0].split()
                name = " ".join(words[:-1] if words and self._vocabulary.neutral.fullmatch(words[-1]) else words)
            return name, NO_LINK, category
        if (link := self._award_link(item.label)) != NO_LINK:
            return self._linked(link, category)
        return _NO_AWARD
