"""Read items as works: books, films and records.

The items of a listing first get their titles. What they have in common then shows whether the listing may be one of
sources, or of other people's works. Each item that passes the filters gets its type, its year and its link.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle

from wikimill.datasets.lists.authorship import Byline, byline
from wikimill.datasets.lists.filters import Filters
from wikimill.datasets.lists.items import NO_LINK, HostPage, Listing, ListItem, Thing, first_in
from wikimill.datasets.lists.mapping import Cases, DomainRules, Trust
from wikimill.datasets.lists.names import is_names, is_same_title, names_owner
from wikimill.datasets.lists.roles import CreditingFields, Involvement, involvements
from wikimill.datasets.lists.titles import WorkTitle, find_title
from wikimill.datasets.lists.vocabulary import BRACKETED
from wikimill.datasets.lists.years import YEAR, year_of_issue

NOT_OWN = _BY_ANOTHER, _PERHAPS_A_SOURCE = "by someone else", "perhaps a source"
_YEAR_RANGE = re.compile(rf"{YEAR} ?[-–] ?\w")
_EPISODE = re.compile(rf'(?: [-–—]|[:,]) ["“][^"“”]+["”],? \({YEAR}')
_QUOTED = re.compile(r'"[^"]*"|“[^“”]*”')
_DATED_LABEL = re.compile(rf"\((?:(?!{YEAR})[^()])*{YEAR}(?![-–s])(?:(?!{YEAR})[^()])*\)$")
_DURATION = re.compile(r"\b\d\d?:[0-5]\d\b")
_PERFORMER_BEFORE = re.compile(rf"(?:\W*{YEAR}\W*)?([^\W\d][^:(]*) [-–] [\"“]?")
_PERFORMER_AFTER = re.compile(r"[\"”]? [-–] ([^\W\d][^\d(),;–]*)")
_ISBN = re.compile(r"ISBN(?:-1[03])?:?\s*((?:97[89][- ‐–]?)?(?:[0-9][- ‐–]?){9}[0-9Xx])(?!\d)")
_UNMARKED = ("plain", "link", "external link")
_MAX_TITLE_LENGTH, _MAX_PLAIN_WORDS = 400, 14
_MAX_BARE_ITEM_LENGTH, _MAX_OPENING_LENGTH = 120, 30
# A listing is one of sources if other people signed more than this share of it.
_MAX_OTHERS_SHARE, _MAX_OTHERS_SHARE_IN_DOUBT = 2 / 3, 1 / 3


@dataclass(slots=True)
class _ListedWork:
    host: HostPage
    listing: Listing
    item: ListItem
    title: WorkTitle
    notes: str  # They are in lower case, and lack the quoted titles of episodes and songs.
    byline: Byline
    involvement: Involvement | None = None
    # These are true of the whole listing.
    may_be_sources: bool = False
    is_unexpected: bool = False
    is_mostly_plain: bool = False


_TITLE_FILTERS, _FILTERS = Filters[_ListedWork](), Filters[_ListedWork]()


@_TITLE_FILTERS.drop("a remark in place of a title")
def _is_remark(work: _ListedWork) -> bool:
    """Tell whether the title is a note in brackets, a total, a sentence, or an opening such as "Preface to"."""
    title, words, opening = work.title, work.host.words, work.item.text[:_MAX_OPENING_LENGTH].lower()
    not_title = words.not_title
    if title.start > work.item.span[0] and not_title.match(opening):
        return not words.together.match(opening) and not words.volume_word.match(opening)
    if work.item.cells.get("year") == work.item.span:
        return True
    if title.link == NO_LINK and (not_title.fullmatch(title.text.lower()) or BRACKETED.fullmatch(title.text)):
        return True
    is_prose = title.text.count(" ") >= _MAX_PLAIN_WORDS or title.text[0].islower()
    return title.reading in _UNMARKED and not work.item.cells and bool(is_prose or not_title.match(title.text.lower()))


@_TITLE_FILTERS.drop("a part of another work")
def _is_part(work: _ListedWork) -> bool:
    """Tell whether a character or a song stands "in" a title that follows. Only in writings is such a part a work."""
    page, title = work.host.page, work.title
    if work.listing.rules.domain.signed or title.reading not in _UNMARKED:
        return False
    marks = [
        each[at]
        for each in (page.italic_start, page.link_start)
        if (at := first_in(each, title.start + 1, work.item.span[1])) != NO_LINK
    ]
    return bool(
        marks and work.host.words.within.fullmatch("".join(page.text[title.start : min(marks)].lower().split()[-1:]))
    )


@_FILTERS.drop(_BY_ANOTHER)
def _is_by_another(work: _ListedWork) -> bool:
    """Tell whether another name is in the byline, among the performers, or first as in "Bo Finch - Heron"."""
    host, item = work.host, work.item
    maker = host.cell(item, "maker")
    if "maker" in work.listing.rules.domain.columns and not item.row:
        before = _PERFORMER_BEFORE.fullmatch(host.text, item.span[0], work.title.start)
        maker = before[1] if before else ""
    return work.byline is Byline.OTHER or (any(map(str.isalpha, maker)) and not names_owner(maker, host.owner))


@_FILTERS.drop(_PERHAPS_A_SOURCE)
def _may_be_a_source(work: _ListedWork) -> bool:
    is_about = work.byline is Byline.ABOUT and work.item.scope.trust is Trust.DOUBTFUL
    return is_about or (work.may_be_sources and work.byline is not Byline.OWN)


@_FILTERS.drop("unlike the subject's work")
def _lacks_evidence(work: _ListedWork) -> bool:
    """Tell whether an unexpected work shows no sign of being the subject's, as in an emperor's "Filmography"."""
    rules, item = work.listing.rules, work.item
    if not work.is_unexpected or work.byline is Byline.OWN or "role" in item.cells:
        return False
    return not (item.scope.kinds or work.title.citation if rules.domain.signed else rules.in_notes.roles(work.notes))


@_FILTERS.drop("a role that is not mapped")
def _has_other_role(work: _ListedWork) -> bool:
    return work.involvement is None


@_FILTERS.drop("a work that its note rules out")
def _is_ruled_out(work: _ListedWork) -> bool:
    return bool(work.listing.rules.skip_item.search(work.notes))


@_FILTERS.drop("plain words among titles")
def _is_odd_one_out(work: _ListedWork) -> bool:
    """Tell whether plain words stand among marked titles. In a bibliography, a year still makes them a title."""
    if work.title.reading != "plain" or work.item.row or work.is_mostly_plain:
        return False
    return not work.listing.rules.domain.signed or not _year(work)


@_FILTERS.drop("a performer and a title, unmarked")
def _is_unmarked_pair(work: _ListedWork) -> bool:
    """Tell whether an item is like "A & B - Song", which does not show which side is the title."""
    is_pair = work.title.reading == "plain" and not work.item.row and " - " in work.item.text
    return is_pair and "maker" in work.listing.rules.domain.columns and names_owner(work.item.text, work.host.owner)


@_FILTERS.drop("a track of a record")
def _is_track(work: _ListedWork) -> bool:
    """Tell whether an item is a track: it has no year, and has a duration or stands under a dated title."""
    item = work.item
    is_timed = work.title.reading != "italics" and not item.row and _DURATION.search(item.text)
    is_track = is_timed or (item.label and _DATED_LABEL.search(work.host.text, *item.label))
    return bool(is_track) and not work.listing.rules.domain.signed and not _year(work)


@_FILTERS.drop("an idea in a section of prose")
def _is_idea(work: _ListedWork) -> bool:
    item = work.item
    if item.row or work.title.reading in ("italics", "citation"):
        return False
    is_odd = len(item.text) > _MAX_BARE_ITEM_LENGTH or (not item.scope.is_named and work.title.reading != "quotes")
    return (item.text.endswith(";") or (work.listing.is_in_prose and is_odd)) and not _year(work)


def read_works(host: HostPage, listing: Listing, credits: CreditingFields) -> Iterator[Thing]:
    rules, domain = listing.rules, listing.rules.domain
    works = list(_with_titles(host, listing))
    if not works:
        return
    is_unexpected, bylines = _is_unexpected(host, listing), [work.byline for work in works]
    may_be_sources = _may_be_sources(host, listing, bylines, is_unexpected)
    is_mostly_plain = 2 * sum(work.title.reading == "plain" for work in works) >= len(works)
    things = []
    roles = involvements(host, rules, [(work.item, work.title, work.notes) for work in works], credits)
    for work, involvement in zip(works, roles, strict=True):
        work.involvement, work.may_be_sources = involvement, may_be_sources
        work.is_unexpected, work.is_mostly_plain = is_unexpected, is_mostly_plain
        work.item.skipped = _FILTERS.reason_to_drop(work)
        if not work.item.skipped:
            things.append(_thing(work, involvement or Involvement()))
    has_series = any(thing.type in domain.serial_types and not _EPISODE.search(thing.item.text) for thing in things)
    for thing in things:
        # Among series, a work that shows no kind may be another series, unless it has a director or a column of notes.
        is_marked = thing.is_typed or "notes" in thing.item.cells
        if has_series and not is_marked and not host.words.directed_by.search(thing.item.text.lower()):
            thing.type = domain.mixed_type or thing.type
        yield thing


def _with_titles(host: HostPage, listing: Listing) -> Iterator[_ListedWork]:
    for item in listing.items:
        title = None if item.parent else find_title(host, item)
        if not title or len(title.text) > _MAX_TITLE_LENGTH or not any(map(str.isalnum, title.text)):
            item.skipped = "under another item" if item.parent else "no title"
            continue
        notes = f"{host.text[title.end + (title.reading == 'quotes') : item.span[1]]} | {host.cell(item, 'notes')}"
        signed = byline(host, item, title) if listing.rules.domain.signed else Byline.NONE
        work = _ListedWork(host, listing, item, title, _QUOTED.sub("", notes[:_MAX_TITLE_LENGTH]).lower(), signed)
        item.skipped = _TITLE_FILTERS.reason_to_drop(work)
        if not item.skipped:
            yield work


def _is_unexpected(host: HostPage, listing: Listing) -> bool:
    """Say whether the heading is vague, and the subject's first telling class is unusual for the domain."""
    domain, scope = listing.rules.domain, listing.items[0].scope
    telling = [name for name in host.owner.classes if name in domain.usual_classes or name in domain.unusual_classes]
    return (
        scope.trust is not Trust.SURE and not scope.roles and bool(telling) and telling[0] not in domain.usual_classes
    )


def _may_be_sources(host: HostPage, listing: Listing, bylines: list[Byline], is_unexpected: bool) -> bool:
    others = bylines.count(Byline.OTHER)
    if listing.items[0].scope.trust is not Trust.DOUBTFUL:
        return others > _MAX_OTHERS_SHARE * len(bylines)
    if is_unexpected and (others or set(listing.rules.domain.usual_classes).isdisjoint(host.owner.classes)):
        return True
    return others + bylines.count(Byline.ABOUT) > _MAX_OTHERS_SHARE_IN_DOUBT * len(bylines)


def _year(work: _ListedWork) -> int | None:
    title = work.title
    return year_of_issue(work.host, work.item, (title.start, title.end), (title.citation or {}).get("year", ""))


def _thing(work: _ListedWork, involvement: Involvement) -> Thing:
    host, rules, item, title = work.host, work.listing.rules, work.item, work.title
    domain, cited, year = rules.domain, title.citation or {}, _year(work)
    link = title.link if title.link != NO_LINK and _is_its_article(host, rules, title) else NO_LINK
    properties = rules.properties(involvement.roles)
    if domain.unclear_property and (involvement.is_unclear or _is_guest(work)):
        properties = (domain.unclear_property,)
    isbn = ""
    if domain.isbn_type and "chapter" not in cited and title.reading != "quotes":
        isbn = first_isbn(f"ISBN {cited['isbn']}" if "isbn" in cited else item.text)
    kinds = _kinds(work, rules, involvement.character)
    types = list(dict.fromkeys(filter(None, (rules.cases[kind].type for kind in kinds))))
    if isbn and (len(types) != 1 or cited.get("type") == "book"):
        kind = domain.isbn_type
    elif len(types) == 1:
        kind = types[0]
    elif title.reading == "quotes":
        kind = domain.quoted_type
    else:
        # An undated title may be a series, and a record that links to another title may be one of its songs.
        is_mixed = types or item.scope.is_mixed or (not year if rules.serial else link != title.link)
        kind = domain.mixed_type if is_mixed else None
    cases = (*kinds, *involvement.roles) if len(kinds) == 1 else involvement.roles
    thing = Thing(item, rules, title.text, link, kind or domain.type or "", properties, title.reading, cases, year)
    thing.isbn, thing.is_typed, thing.character = isbn, len(types) == 1, involvement.character
    return thing


def _qualifier(host: HostPage, title: WorkTitle) -> str:
    """Return the words in brackets that end the title of the linked article, in lower case."""
    target = host.target(title.link) if title.link != NO_LINK else ""
    return target.rpartition("(")[2][:-1].lower() if target.endswith(")") else ""


def _is_its_article(host: HostPage, rules: DomainRules, title: WorkTitle) -> bool:
    """Tell whether a link leads to the work itself, and not to its series or to a namesake of another kind."""
    qualifier = "" if title.text.endswith(")") or not rules.domain.qualifiers else _qualifier(host, title)
    fits = (
        not qualifier or qualifier.isdigit() or rules.qualifier.search(qualifier) or names_owner(qualifier, host.owner)
    )
    return bool(fits) and is_same_title(title.text, host.page.link_target[title.link])


def _is_guest(work: _ListedWork) -> bool:
    """Say whether a name follows the title, as it does in a session player's list of other people's records."""
    host, item = work.host, work.item
    if item.row or "maker" not in work.listing.rules.domain.columns:
        return False
    after = _PERFORMER_AFTER.match(host.text, work.title.end, item.span[1])
    return bool(after and is_names(after[1], host.words) and not names_owner(item.text, host.owner))


def _kinds(work: _ListedWork, rules: DomainRules, character: str) -> Cases:
    """Return a work's kinds. The item's notes decide, then the brackets in its article's title, then the heading."""
    host, item, title = work.host, work.item, work.title
    headed, noted = item.scope.kinds, rules.in_notes.kinds(work.notes.replace(character.lower(), "", 1))
    noted = noted or rules.in_notes.kinds(_qualifier(host, title))
    if len(headed) == 1:
        return noted if len(noted) == 1 else headed
    # A range of years, or an episode's quoted title, shows a series.
    runs_on = _YEAR_RANGE.search(host.text, *item.cells.get("year", (title.end, item.span[1])))
    is_series = runs_on or _EPISODE.match(host.text, title.end, item.span[1])
    return noted[:1] or (rules.serial[:1] if is_series else ()) or headed


def first_isbn(text: str) -> str:
    """Return the first ISBN whose check digit is right, without its hyphens."""
    for written in _ISBN.findall(text):
        digits = "".join(filter(str.isalnum, written)).upper()
        weights, modulus = (range(10, 0, -1), 11) if len(digits) == 10 else (cycle((1, 3)), 10)
        total = sum("0123456789X".index(digit) * weight for digit, weight in zip(digits, weights, strict=False))
        if total % modulus == 0 and (len(digits) == 10 or digits.isdigit()):
            return digits
    return ""
