"""Read items as works: books, films, albums."""

import re
from collections.abc import Iterator

from wikimill.datasets.lists.authorship import Byline, byline
from wikimill.datasets.lists.items import NO_LINK, Item, Listing, Owner, Thing
from wikimill.datasets.lists.mapping import Rules, Trust, Vocabulary
from wikimill.datasets.lists.names import is_names, is_same_title, names_owner
from wikimill.datasets.lists.numbers import YEAR, first_isbn
from wikimill.datasets.lists.roles import Credits, Part, Roles
from wikimill.datasets.lists.titles import Title, find_title
from wikimill.datasets.lists.years import Years
from wikimill.model.page import Page

NOT_OWN = OTHER_S, PERHAPS_SOURCE = "by someone else", "perhaps a source"
_YEARS = re.compile(rf"{YEAR} ?[-–] ?\w")
_QUOTED = re.compile(r'"[^"]*"|“[^“”]*”')
_DATED = re.compile(rf"\((?:(?!{YEAR})[^()])*{YEAR}(?![-–s])(?:(?!{YEAR})[^()])*\)$")
_NOTE = re.compile(r"\([^()]*\)")
_WITH_IMPRINT = re.compile(rf" : [^:]*, {YEAR}, ")
_DAY = re.compile(rf"\d\d? \w+ {YEAR}")
_UNOPENED_QUOTE = re.compile(r'[^"]*[^\W\d]"[^"]*')
_DURATION = re.compile(r"\b\d\d?:[0-5]\d\b")
_PERFORMER = re.compile(rf"(?:\W*{YEAR}\W*)?([^\W\d][^:(]*) [-–] [\"“]?")
_THEN_PERFORMER = re.compile(r"[\"”]? [-–] ([^\W\d][^\d(),;–]*)")
_YEAR = re.compile(YEAR)
_MAX_YEARS_TO_RELEASE = 2  # from the year that a list gives to the one in its article's title
_MAX_TITLE_LENGTH = 400
_MAX_PLAIN_WORDS = 14
_MAX_BARE_ITEM_LENGTH = 120
_MAX_LEAD_LENGTH = 160
_MAX_NOTE_LENGTH = 60  # beside a quoted title; with more, the item is a sentence that quotes something
_MAX_FILLER_LENGTH = 30  # of words that stand where a title should, such as "to be announced"
_MIN_CREDITED_SHARE = 1 / 3  # of the works in a list that the owner's occupation does not lead one to expect
_SOURCES_SHARE = 2 / 3  # of items signed by others, above which a list is one of sources


def _is_broken(title: str) -> bool:
    """A date, or words with half of a pair of quotation marks."""
    return bool(_DAY.fullmatch(title) or _UNOPENED_QUOTE.fullmatch(title))


class WorkReader:
    def __init__(
        self, page: Page, owner: Owner, vocabulary: Vocabulary, sure_domains: set[Rules], credits: Credits
    ) -> None:
        self._roles, self._years = Roles(page, owner, vocabulary, credits), Years(page, vocabulary)
        self._page, self._owner, self._vocabulary, self._sure_domains = page, owner, vocabulary, sure_domains

    def read(self, listing: Listing) -> Iterator[Thing]:
        page, rules, vocabulary = self._page, listing.rules, self._vocabulary
        titled: list[tuple[Item, Title]] = []
        for item in listing.items:
            if item.parent:
                item.skipped = "under another item"
            elif (title := find_title(page, item.span, item.cells is not None, vocabulary)) and self._is_title(
                item, title
            ):
                titled.append((item, title))
            else:
                item.skipped = "no title"
        if not titled:
            return
        place = titled[0][0].place
        bylines = [Byline.NONE] * len(titled)
        if rules.domain.signed:
            bylines = [byline(page.text, item, title, self._owner, vocabulary) for item, title in titled]
        needs_byline = self._may_be_sources(rules, place.trust, bylines)
        is_unexpected = self._is_unexpected(rules, place.trust) and not place.roles
        if is_unexpected and not rules.domain.signed:
            credited = sum(self._has_evidence(rules, item, title, Byline.NONE) for item, title in titled)
            is_unexpected = credited < _MIN_CREDITED_SHARE * len(titled)
        if is_unexpected and place.trust is Trust.DOUBTFUL:
            needs_byline |= Byline.OTHER in bylines or set(rules.domain.usual_classes).isdisjoint(self._owner.classes)
        is_mostly_plain = 2 * sum(title.reading == "plain" for _, title in titled) >= len(titled)
        notes = [self._notes(item, title) for item, title in titled]
        parts = self._roles.of(rules, titled, notes)
        things = []
        for (item, title), signed, noted, part in zip(titled, bylines, notes, parts, strict=True):
            if signed is Byline.OTHER:
                item.skipped = OTHER_S
            elif signed is not Byline.OWN and (
                needs_byline or (signed is Byline.ABOUT and place.trust is Trust.DOUBTFUL)
            ):
                item.skipped = PERHAPS_SOURCE
            elif is_unexpected and not self._has_evidence(rules, item, title, signed):
                item.skipped = "unlike the subject's work"
            elif part is None or (
                rules.domain.signed and "(" in title.text and rules.other_role.search(title.text.lower())
            ):
                item.skipped = "a role that is not mapped"
            elif isinstance(thing := self._work(rules, item, title, noted, part), str):
                item.skipped = thing
            elif self._is_guess(listing, thing, is_mostly_plain):
                item.skipped = "no title"
            else:
                things.append(thing)
        if rules.domain.mixed_type and any(thing.type in rules.serial_types for thing in things):
            for thing in things:  # among series, one that shows no kind may be another, unless a column would say so
                is_marked = thing.is_typed or vocabulary.directed_by.search(thing.item.text.lower())
                if not is_marked and "notes" not in (thing.item.cells or ()):
                    thing.type = rules.domain.mixed_type
        yield from things

    def _is_guess(self, listing: Listing, thing: Thing, is_mostly_plain: bool) -> bool:
        """Words with no year and no italics are a title only in a bare list of such."""
        item = thing.item
        if thing.reading == "plain" and not item.row and not is_mostly_plain and not listing.rules.domain.signed:
            return True
        if thing.year:
            return thing.reading == "plain" and item.place.trust is Trust.DOUBTFUL and " " not in thing.name
        if item.label and not listing.rules.domain.signed and _DATED.search(self._page.text, *item.label):
            return True  # the tracks of the album that the heading names
        if (
            thing.reading != "italics"
            and not item.row
            and not listing.rules.domain.signed
            and _DURATION.search(item.text)
        ):
            return True  # a track
        if thing.reading == "plain" and not item.row and item.text.endswith(";"):
            return True  # a clause of a sentence
        if item.cells is not None or thing.reading in ("italics", "citation"):
            return False
        if thing.reading == "quotes":
            return listing.is_discursive and len(item.text) > 2 * len(thing.name) + _MAX_NOTE_LENGTH
        is_in_prose = listing.is_discursive and (not listing.is_named or len(item.text) > _MAX_BARE_ITEM_LENGTH)
        return is_in_prose or (thing.reading == "plain" and not is_mostly_plain)

    def _is_title(self, item: Item, title: Title) -> bool:
        text = title.text
        if not 0 < len(text) <= _MAX_TITLE_LENGTH or title.start - item.span[0] > _MAX_LEAD_LENGTH:
            return False
        if (title.reading in ("plain", "link") and _is_broken(text)) or (title.link < 0 and text.endswith(" /")):
            return False
        if title.start > item.span[0] and self._introduces_another_s(item.text[:_MAX_FILLER_LENGTH].lower()):
            return False
        if item.cells and (item.cells.get("year") == item.span or _WITH_IMPRINT.search(text)):
            return False  # a total that spans the columns, or a whole reference
        if title.is_part and item.place.rules and not item.place.rules.domain.signed:
            return False  # a song on another's album, or who dubbed the subject in a film
        if not text[0].isalnum() and title.link < 0 and (_NOTE.fullmatch(text) or not any(map(str.isalnum, text))):
            return False
        if title.link < 0 and len(text) < _MAX_FILLER_LENGTH and self._vocabulary.not_title.fullmatch(text.lower()):
            return False
        if title.reading in ("plain", "link", "external link") and item.cells is None:
            is_prose = text.count(" ") >= _MAX_PLAIN_WORDS or text[0].islower() or "://" in text
            return not is_prose and any(map(str.isalpha, text)) and not self._vocabulary.not_title.match(text.lower())
        return True

    def _introduces_another_s(self, opening: str) -> bool:
        """As "Preface to" does, and "With A. Moss" and "Vol. 2" do not."""
        vocabulary = self._vocabulary
        if not vocabulary.not_title.match(opening):
            return False
        return not vocabulary.together.match(opening) and not vocabulary.volume_word.match(opening)

    def _may_be_sources(self, rules: Rules, trust: Trust, bylines: list[Byline]) -> bool:
        others = bylines.count(Byline.OTHER)
        if trust is not Trust.DOUBTFUL:
            return others / len(bylines) > _SOURCES_SHARE
        # Where the works have a section of their own, a few others' names are enough.
        allowed = 0.15 if rules in self._sure_domains else 1 / 3
        return (others + bylines.count(Byline.ABOUT)) / len(bylines) > allowed

    def _is_unexpected(self, rules: Rules, trust: Trust) -> bool:
        """Whether the subject is the wrong kind of person for it: an emperor's "Filmography" lists films about him."""
        domain, classes = rules.domain, self._owner.classes
        if trust is Trust.SURE or not classes:
            return False
        unusual = min((classes.index(name) for name in domain.unusual_classes if name in classes), default=None)
        usual = min((classes.index(name) for name in domain.usual_classes if name in classes), default=None)
        return unusual is not None and (usual is None or unusual < usual)

    def _has_evidence(self, rules: Rules, item: Item, title: Title, signed: Byline) -> bool:
        if signed is Byline.OWN or self._roles.marked(item) or (item.cells and "role" in item.cells):
            return True
        if rules.domain.signed:
            return bool(item.place.kinds or title.citation or "ISBN" in item.text)
        return bool(rules.roles(rules.in_notes(self._notes(item, title))))

    def _notes(self, item: Item, title: Title) -> str:
        """What the item says beside its title, without the titles of episodes and songs."""
        text, cells = self._page.text, item.cells
        notes = text[title.end + (title.reading == "quotes") : item.span[1]]
        if cells and "notes" in cells:
            notes = f"{notes} | {text[slice(*cells['notes'])]}"
        notes = notes[:_MAX_TITLE_LENGTH]
        return (_QUOTED.sub("", notes) if '"' in notes or "“" in notes else notes).lower()

    def _work(self, rules: Rules, item: Item, title: Title, notes: str, part: Part) -> Thing | str:
        domain, place = rules.domain, item.place
        maker = self._page.text[slice(*item.cells["maker"])] if item.cells and "maker" in item.cells else ""
        if "maker" in domain.columns and not item.row:
            if before := _PERFORMER.fullmatch(self._page.text, item.span[0], title.start):
                maker = before[1]
            elif title.reading == "plain" and " - " in item.text and names_owner(item.text, self._owner):
                return "no title"  # "A & B - Song" does not mark which is which
        if any(map(str.isalpha, maker)) and not names_owner(maker, self._owner):
            return OTHER_S
        if domain.skip_items and rules.skip_item.search(notes):
            return "left out by its note"
        noted = rules.in_notes(notes.replace(part.character.lower(), "", 1)) if rules.reads_notes else ()
        kinds = self._kinds(rules, item, title, noted)
        isbn = ""
        if domain.isbn_type:
            cited = title.citation or {}
            if not cited.get("chapter") and title.reading != "quotes" and ("ISBN" in item.text or cited.get("isbn")):
                isbn = first_isbn(f"ISBN {cited['isbn']}" if cited.get("isbn") else item.text)
        named, properties, cases = rules.meaning(kinds, part.roles)
        if domain.unclear_property and (part.is_unclear or self._is_guest(rules, item, title)):
            properties = (domain.unclear_property,)
        is_typed, year = len(named) == 1, self._years.of(item, title, domain.signed)
        link = title.link if self._is_its_article(rules, title, year) else NO_LINK
        if is_typed:
            kind = named[0]
        elif isbn and domain.isbn_type:
            kind = domain.isbn_type
        elif title.reading == "quotes" and domain.quoted_type:
            kind = domain.quoted_type
        else:
            is_mixed = named or place.is_mixed or (rules.serial and not year)
            kind = domain.mixed_type if is_mixed and domain.mixed_type else domain.type or ""
        if link != title.link and not rules.default_roles and not is_typed and domain.mixed_type:
            kind = domain.mixed_type
        return Thing(
            item, title.text, link, kind, properties, title.reading, cases, year, isbn, is_typed, part.character
        )

    def _is_guest(self, rules: Rules, item: Item, title: Title) -> bool:
        """Whether the title is followed by a name, as a record by another is in a session player's list."""
        after = (
            "maker" in rules.domain.columns
            and not item.row
            and _THEN_PERFORMER.match(self._page.text, title.end, item.span[1])
        )
        return bool(after and is_names(after[1], self._vocabulary) and not names_owner(item.text, self._owner))

    def _qualifier(self, link: int) -> str:
        target = self._page.link_resolved[link] if link != NO_LINK else ""
        return target.rpartition("(")[2][:-1].replace("_", " ").lower() if target.endswith(")") else ""

    def _is_its_article(self, rules: Rules, title: Title, year: int | None) -> bool:
        """Not if the link leads to the series that holds it, or to a namesake of another kind or year."""
        if title.link == NO_LINK:
            return False
        if (qualifier := self._qualifier(title.link)) and not title.text.endswith(")"):
            is_of_kind = not rules.domain.qualifiers or rules.qualifier.search(qualifier) or qualifier.isdigit()
            if not is_of_kind and not names_owner(qualifier, self._owner):
                return False
            dated = _YEAR.search(qualifier)
            is_serial = not set(rules.serial).isdisjoint(rules.in_notes(qualifier))
            if dated and year and not is_serial and abs(year - int(dated[0])) > _MAX_YEARS_TO_RELEASE:
                return False
        return is_same_title(title.text, self._page.link_target[title.link])

    def _kinds(self, rules: Rules, item: Item, title: Title, noted: tuple[str, ...]) -> tuple[str, ...]:
        """The item's notes decide, then its link's qualifier, then the heading."""
        headed, noted = item.place.kinds, rules.kinds(noted)
        if not noted and (qualifier := self._qualifier(title.link)):
            noted = rules.kinds(rules.in_notes(qualifier))
        if len(headed) == 1:
            return noted if len(noted) == 1 else headed
        if (
            not noted
            and rules.serial
            and _YEARS.search(self._page.text, *(item.cells or {}).get("year", (title.end, item.span[1])))
        ):
            noted = rules.serial
        return noted[:1] or headed
