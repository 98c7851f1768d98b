"""Read entries as people or as other things: a band's members, a film's cast, a town's twins."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wikimill.datasets.facts.phrases import bare_title
from wikimill.datasets.lists.filters import Filters
from wikimill.datasets.lists.items import NO_LINK, HostPage, Listing, ListItem, Name, Thing
from wikimill.datasets.lists.mapping import Cases, DomainRules
from wikimill.datasets.lists.names import is_names
from wikimill.datasets.lists.shapes import CAPITAL, ITALICS, LINK, NUMBER, QUOTES, WORDS, name_at, with_checked_link
from wikimill.datasets.lists.years import ANY_YEAR, YEAR

_QUOTE_OR_DASH = re.compile(r'[^(]*(?:: ["“]| [-–] [^\W\d])')
_AFTER_THE_NAME = re.compile(rf"\s+(?:[A-Z]{{1,3}}\s?)?['’‘]\d\d\b.*|\s+{YEAR}\b.*|\.$")
_POSITION = re.compile(r"(?<=[a-z]) (?![IVX]+$)[A-Z]{2,3}$")
_THEN_A_NAME = re.compile(rf"\s?[-–—:]\s{CAPITAL}[\w.]* {CAPITAL}")
_OPEN_END = re.compile(rf"{YEAR} ?[-–] ?\)")
_CAST_SEPARATOR = re.compile(r"(?: \([^()]*\))?\s?(?:[-–—:,(]|\.\.+|…)\s*")
_MAX_NAME_WORDS, _MAX_ACTOR_LENGTH, _MAX_NOTES_LENGTH = 5, 50, 400
_MAX_FLAGS = 2
_OPENING_ITALICS = 5
_READINGS = {LINK: "link", ITALICS: "italics", QUOTES: "quotes"}
COUNTRY = "country"


class _ListedThing(NamedTuple):
    host: HostPage
    rules: DomainRules
    item: ListItem
    name: Name
    pattern: str
    is_among_quotes: bool
    groups: set[str]  # These items have others under them, in a list where most items do.


_FILTERS = Filters[_ListedThing]()


@_FILTERS.drop("nested under another thing")
def _is_nested(thing: _ListedThing) -> bool:
    return bool(thing.item.parent) and not thing.rules.domain.nested


@_FILTERS.drop("only groups other items")
def _is_group(thing: _ListedThing) -> bool:
    """Tell whether an item only heads others, as a maker does its models in a list of cars."""
    return thing.rules.domain.main_listing and thing.item.text in thing.groups


@_FILTERS.drop("a name of another form")
def _misses_the_pattern(thing: _ListedThing) -> bool:
    return bool(thing.pattern) and not re.fullmatch(thing.pattern, thing.name.text)


@_FILTERS.drop("no person's name")
def _is_no_person(thing: _ListedThing) -> bool:
    """Tell whether a name in a list of people is something else, such as the instrument before its player."""
    host, name, words = thing.host, thing.name, thing.host.words
    if thing.rules.domain.items != "people":
        return False
    if name.shape >= ITALICS or name.text[0].islower() or name.text in words.countries:
        return True
    if name.link != NO_LINK:
        return " " not in name.text and bool(
            name.next_word or _THEN_A_NAME.match(host.text, name.end, thing.item.span[1])
        )
    is_name = 0 < name.text.count(" ") < _MAX_NAME_WORDS and is_names(name.text, words)
    return not is_name or bool(words.between_parts.search(name.text) or words.not_people.search(name.text.lower()))


@_FILTERS.drop("an unmarked title in doubt")
def _is_no_title(thing: _ListedThing) -> bool:
    """Tell whether unmarked words may be no title, but a label, a performer, or the start of a summary."""
    host, item, name = thing.host, thing.item, thing.name
    if not thing.rules.is_of_works or name.shape >= ITALICS:
        return False
    is_list = name.link != NO_LINK and host.words.not_title.match(host.target(name.link).lower())
    is_label = not item.row and (thing.is_among_quotes or _QUOTE_OR_DASH.match(item.text))
    return bool(is_list or is_label) or host.text.startswith((",", "…"), name.end)


@_FILTERS.drop("not linked")
def _is_not_linked(thing: _ListedThing) -> bool:
    """Tell whether a domain needs a link and the whole name is not one, as in "Musée [[Jules Verne]]"."""
    host, name, words = thing.host, thing.name, thing.host.words
    if not thing.rules.domain.linked_only:
        return False
    if name.link == NO_LINK or name.next_word or name.text in words.countries:
        return True
    before = host.text[thing.item.span[0] : name.start].strip()
    is_partial = before.isalpha() and before not in words.countries and before.lower() not in words.articles
    return is_partial or bool(words.not_title.match(host.target(name.link).lower()))


@_FILTERS.drop("left out by its note")
def _is_ruled_out(thing: _ListedThing) -> bool:
    return bool(thing.rules.domain.skip_items and thing.rules.skip_item.search(thing.item.text.lower()))


def read_things(host: HostPage, listing: Listing, links: dict[str, int]) -> Iterator[Thing]:
    """Yield a listing's things. `links` gathers the page's linked names, as tables often link a name only once."""
    rules, domain, items = listing.rules, listing.rules.domain, listing.items
    names = _names(host, listing)
    pattern = domain.name_pattern and _filled(host, domain.name_pattern)
    is_among_quotes = any(name and name.shape is QUOTES for name in names)
    is_of_countries = 2 * sum(bool(name and name.text in host.words.countries) for name in names) > len(names)
    parents = {item.parent for item in items} - {""}
    groups = parents if 2 * len(parents) > sum(not item.parent for item in items) else set()
    for item, name in zip(items, names, strict=True):
        if not name or name.shape < WORDS or name.text.lower() in host.words.no_names:
            item.skipped = "no name"
            continue
        if name.link != NO_LINK:
            links.setdefault(name.text, name.link)
        elif item.cells and name.text in links:
            name = name._replace(link=links[name.text])
        if domain.items == "people":
            name = _bare_name(host, name)
        item.skipped = _FILTERS.reason_to_drop(_ListedThing(host, rules, item, name, pattern, is_among_quotes, groups))
        if item.skipped:
            continue
        roles = _roles(host, rules, item, name) if rules.cases else ()
        if properties := rules.properties(roles) or tuple(filter(None, [domain.unclear_property])):
            is_country = is_of_countries and name.link == NO_LINK and name.text in host.words.countries
            reading = COUNTRY if is_country else _READINGS.get(name.shape, "plain")
            yield Thing(item, rules, name.text, name.link, domain.type or "", properties, reading, roles)
        else:
            item.skipped = "a role that is not mapped"


def _names(host: HostPage, listing: Listing) -> Sequence[Name | None]:
    items, domain = listing.items, listing.rules.domain
    if domain.no_countries:
        names = [_after_flags(host, item) for item in items]
    elif items[0].cells:
        names = [name_at(host, *item.span) for item in items]
    elif domain.plays_characters:
        names = _actors(host, items)
    else:
        return [item.entry for item in items]
    return [name and with_checked_link(host, name) for name in names]


def _after_flags(host: HostPage, item: ListItem) -> Name | None:
    start, end = item.span
    for _ in range(_MAX_FLAGS + 1):
        if (name := name_at(host, start, end)).text not in host.words.countries and name.shape is not NUMBER:
            return name
        start = name.end
    return None


def _actors(host: HostPage, items: list[ListItem]) -> list[Name | None]:
    """Return each item's actor. Words such as "as" and "played by" show which side that is, or else the links do."""
    said: list[Name | None] = []
    lefts: list[Name | None] = []
    rights: list[Name | None] = []
    for start, end in (item.span for item in items):
        first, limit = name_at(host, start, end), min(end, start + _MAX_ACTOR_LENGTH)
        connector = host.words.character.search(host.text, start, limit)
        if connector and connector[0][0].isalpha() and connector.start() <= first.end + 1:
            said.append(name_at(host, start, connector.start() - 1))
        else:
            played_by = host.words.played_by.search(host.text, start, limit)
            said.append(played_by and name_at(host, played_by.end(), end))
        separator = _CAST_SEPARATOR.match(host.text, first.end, end)
        lefts.append(None if first.next_word else first)
        rights.append(separator and name_at(host, separator.end(), end))
    left, right = (sum(bool(name and name.link != NO_LINK) for name in side) for side in (lefts, rights))
    side = lefts if left > right else rights if right > 2 * left else said
    if 2 * sum(map(bool, said)) > len(items) or 2 * max(left, right) < len(items):
        return said
    return [name or other for name, other in zip(said, side, strict=True)]


def _filled(host: HostPage, pattern: str) -> str:
    """Put the page's title into a pattern. Its initial counts only if the page sets it in italics, as a genus is."""
    title = bare_title(host.owner.title)
    opening = (host.text[start : host.italic_ends[start]] for start in host.page.italic_start[:_OPENING_ITALICS])
    initial = re.escape(title[:1]) if " " not in title and title in opening else "(?!)"
    return pattern.replace("{title}", re.escape(title)).replace("{initial}", initial)


def _bare_name(host: HostPage, name: Name) -> Name:
    """Remove a rank before a person's name, and a class year or a playing position after it."""
    text = _POSITION.sub("", _AFTER_THE_NAME.sub("", name.text)) if name.link == NO_LINK else name.text
    if (rank := host.words.ranks.match(text)) and " " in text[rank.end() :]:
        text = text[rank.end() :]
    return name._replace(text=" ".join(text.split()) or name.text)


def _roles(host: HostPage, rules: DomainRules, item: ListItem, name: Name) -> Cases:
    """Return a person's roles from the notes, or else the heading. Years that have ended show a former member."""
    notes = item.text[:_MAX_NOTES_LENGTH].replace(name.text, "").lower()
    if noted := rules.in_notes.roles(rules.other_role.sub("", notes)):
        return noted
    if len(item.scope.roles) == 1:
        return item.scope.roles
    if rules.ended and ANY_YEAR.search(notes) and not host.words.ongoing.search(notes):
        return () if _OPEN_END.search(notes) else rules.ended
    return tuple(rules.default_roles[each] for each in host.owner.classes[:1] if each in rules.default_roles)
