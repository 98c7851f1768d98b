"""Read entries as people or as other things: a band's members, a film's cast, a town's twins."""

import re
from collections.abc import Iterator, Sequence

from wikimill.datasets.facts.phrases import bare_title
from wikimill.datasets.lists.cast import actors
from wikimill.datasets.lists.entries import EntryFinder
from wikimill.datasets.lists.items import NO_LINK, Item, Listing, Name, Owner, Shape, Thing
from wikimill.datasets.lists.mapping import Names, Rules, Vocabulary
from wikimill.datasets.lists.names import is_names
from wikimill.datasets.lists.numbers import YEAR
from wikimill.datasets.lists.shapes import CAPITAL
from wikimill.model.page import Page

_QUOTE_OR_DASH = re.compile(r'^[^(]*(?:: ["“]| [-–] [^\W\d])')
_POSITION = re.compile(r"(?<=[a-z]) (?![IVX]+$)[A-Z]{2,3}$")
_CLASS_YEAR = re.compile(rf"\s+(?:[A-Z]{{1,3}}\s?)?['’‘]\d\d\b.*|\s+{YEAR}\b.*|\.$")
_YEAR = re.compile(YEAR)
_CLOSED = re.compile(rf"(?:\(|{YEAR} ?[-–] ?){YEAR}\)\W*$")
_THEN_A_NAME = re.compile(rf"\s?[-–—:]\s{CAPITAL}[\w.]* {CAPITAL}")
_OPEN_END = re.compile(rf"{YEAR} ?[-–] ?\)")
_MAX_NAME_WORDS = 5
_MAX_FLAGS = 2
_OPENING_ITALICS = 5
_MAX_NOTES_LENGTH = 400
_READINGS = {Shape.LINK: "link", Shape.ITALICS: "italics", Shape.QUOTES: "quotes"}


def _groups(items: list[Item]) -> set[str]:
    """The outer items, if most have others under them, as makers have their models."""
    parents = {item.parent for item in items if item.parent}
    return parents if parents and 2 * len(parents) > sum(not item.parent for item in items) else set()


class EntryReader:
    def __init__(
        self, page: Page, owner: Owner, vocabulary: Vocabulary, entries: EntryFinder, countries: frozenset[str]
    ) -> None:
        self._countries = countries
        self._page, self._owner, self._vocabulary, self._entries = page, owner, vocabulary, entries
        self._links: dict[str, int] = {}  # a name is often linked only the first time

    def read(self, listing: Listing) -> Iterator[Thing]:
        rules, domain = listing.rules, listing.rules.domain
        pattern = domain.name_pattern and self._filled(domain.name_pattern)
        has_quotes = any(item.entry and item.entry.shape is Shape.QUOTES for item in listing.items)
        groups = _groups(listing.items) if domain.main_listing else set()
        for item, written in zip(listing.items, self._names(listing), strict=True):
            name = self._name(rules, item, written)
            if item.parent and not domain.nested:
                item.skipped = "under another item"
            elif item.text in groups:
                item.skipped = "only groups other items"
            elif not name or (pattern and not re.fullmatch(pattern, name.text)):
                item.skipped = "no name"
            elif rules.is_of_works and not self._is_title(item, name, has_quotes):
                item.skipped = "no title"
            elif domain.linked_only and not self._is_linked(item, name):
                item.skipped = "not linked"
            elif domain.skip_items and rules.skip_item.search(item.text.lower()):
                item.skipped = "left out by its note"
            else:
                roles = self._roles(rules, item, name)
                if properties := rules.meaning((), roles)[1] or tuple(filter(None, [domain.unclear_property])):
                    reading = _READINGS.get(name.shape, "plain")
                    yield Thing(item, name.text, name.link, domain.type or "", properties, reading, roles)
                else:
                    item.skipped = "a role that is not mapped"

    def _is_linked(self, item: Item, name: Name) -> bool:
        """As a whole: "Musée [[Jules Verne]]" is not."""
        if name.link == NO_LINK or name.next_word or name.text in self._countries:
            return False
        before = self._page.text[item.span[0] : name.start].strip()
        if before.isalpha() and before not in self._countries and before.lower() not in self._vocabulary.articles:
            return False
        return not self._vocabulary.not_title.match(self._page.link_resolved[name.link].replace("_", " ").lower())

    def _is_title(self, item: Item, name: Name, has_quotes: bool) -> bool:
        """Unmarked words may be a label, a performer, or the start of a summary."""
        if name.link != NO_LINK and self._vocabulary.not_title.match(
            self._page.link_target[name.link].replace("_", " ").lower()
        ):
            return name.shape >= Shape.ITALICS
        if name.shape >= Shape.ITALICS:
            return True
        if item.row:
            return not item.cells or not self._page.text.startswith(",", name.end)
        return (
            not has_quotes
            and not _QUOTE_OR_DASH.search(item.text)
            and not self._page.text.startswith((",", "…"), name.end)
        )

    def _filled(self, pattern: str) -> str:
        """An initial stands for the title only where that is in italics, as a genus is and a family is not."""
        page, title = self._page, bare_title(self._owner.title)
        italics = zip(page.italic_start[:_OPENING_ITALICS], page.italic_end, strict=False)
        is_genus = " " not in title and any(page.text[start:end] == title for start, end in italics)
        initial = re.escape(title[:1]) if is_genus else "(?!)"
        return pattern.replace("{title}", re.escape(title)).replace("{initial}", initial)

    def _names(self, listing: Listing) -> Sequence[Name | None]:
        items, domain, entries = listing.items, listing.rules.domain, self._entries
        if domain.no_countries:
            return [self._first_town(item) for item in items]
        if items[0].cells:
            return [entries.links.checked(entries.shapes.at(*item.span)) for item in items]
        if domain.plays_characters:
            return [
                name and entries.links.checked(name)
                for name in actors(self._page, items, entries.shapes, self._vocabulary)
            ]
        return [item.entry for item in items]

    def _first_town(self, item: Item) -> Name | None:
        """The item's first words after any flag, if they are a link. A later link is the town's region."""
        start, end = item.span
        for _ in range(_MAX_FLAGS + 1):
            name = self._entries.shapes.at(start, end)
            if name.text not in self._countries and name.shape is not Shape.NUMBER:
                return self._entries.links.checked(name)
            start = name.end
        return None

    def _name(self, rules: Rules, item: Item, name: Name | None) -> Name | None:
        if not name or name.shape < Shape.WORDS or name.text.lower() in self._vocabulary.no_names:
            return None
        if name.link != NO_LINK:
            self._links.setdefault(name.text, name.link)
        elif item.cells and name.text in self._links:
            name = name._replace(link=self._links[name.text])
        if rules.domain.items != "people":
            return name
        # A link to an instrument may come before its player, and a flag's country after.
        is_label = " " not in name.text and not item.row and _THEN_A_NAME.match(self._page.text, name.end, item.span[1])
        return None if is_label or name.text in self._countries else self._person(name)

    def _person(self, name: Name) -> Name | None:
        """Without a rank before it or a class year after it."""
        if name.shape >= Shape.ITALICS or (name.next_word and " " not in name.text):
            return None
        text = _POSITION.sub("", _CLASS_YEAR.sub("", name.text)) if name.link == NO_LINK else name.text
        if (rank := self._vocabulary.ranks.match(text)) and " " in text[rank.end() :]:
            text = text[rank.end() :]
        words = text.split()
        if name.link != NO_LINK:
            return name._replace(text=" ".join(words)) if not text[0].islower() or text[1:2].isupper() else None
        is_name = 1 < len(words) <= _MAX_NAME_WORDS and is_names(text, self._vocabulary) and not _YEAR.search(text)
        is_several = self._vocabulary.between_parts.search(text) or self._vocabulary.not_people.search(text.lower())
        return name._replace(text=" ".join(words)) if is_name and not is_several else None

    def _roles(self, rules: Rules, item: Item, name: Name) -> Names:
        """The notes say what someone did. Whether they have left is in the years, or else in the heading."""
        if rules.reads_notes:
            notes = item.text[:_MAX_NOTES_LENGTH].replace(name.text, "").lower()
            if noted := rules.roles(rules.in_notes(rules.other_role.sub("", notes))):
                return noted
        if rules.ended and _CLOSED.search(item.text) and not self._vocabulary.ongoing.search(item.text.lower()):
            return rules.ended
        if len(item.place.roles) == 1:
            return item.place.roles
        if rules.ended and _YEAR.search(item.text) and not self._vocabulary.ongoing.search(item.text.lower()):
            return () if _OPEN_END.search(item.text) else rules.ended
        return tuple(rules.default_roles[each] for each in self._owner.classes[:1] if each in rules.default_roles)
