"""The steps hand these records to each other: a page, its items, and what an item names."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from wikimill.datasets.facts.phrases import bare_title
from wikimill.datasets.lists.mapping import DomainRules, HeadingScope
from wikimill.datasets.lists.vocabulary import Vocabulary
from wikimill.model.page import Page

Span = tuple[int, int]
Period = tuple[int, int | None]  # The last year is None if the period has no known end.
NO_LINK = -1


def first_in(positions: list[int], start: int, end: int) -> int:
    """Return the index of the first of some sorted positions that lies from `start` to before `end`, or NO_LINK."""
    index = bisect_left(positions, start)
    return index if index < len(positions) and positions[index] < end else NO_LINK


class Owner:
    """The owner of a page's lists is its subject, or the X of "X filmography"."""

    def __init__(self, title: str, page_id: int, classes: tuple[str, ...]) -> None:
        self.title, self.page_id, self.classes = title, page_id, classes
        self.name = bare_title(title).lower()
        words = bare_title(title).partition(",")[0].split()
        # A numeral or a suffix such as "Jr." is no surname.
        names = [word for word in words if len(word) > 2 and not word.endswith(".") and word.strip("IVX")]
        self.surname = (names or words or [title])[-1].lower()


class HostPage:
    """This is the page that holds the lists, with all else that reading them needs."""

    def __init__(
        self, page: Page, owner: Owner, words: Vocabulary, classes_of: Callable[[int], tuple[str, ...]]
    ) -> None:
        self.page, self.text, self.owner, self.words, self.classes_of = page, page.text, owner, words, classes_of
        self.italic_ends = dict(zip(page.italic_start, page.italic_end, strict=True))
        self.roles_so_far: Counter[str] = Counter()  # They are those that the page's earlier lists showed.

    def cell(self, item: "ListItem", role: str) -> str:
        """Return the text of the item's cell in the column with this role, or "" if there is none."""
        return self.text[slice(*item.cells[role])] if role in item.cells else ""

    def target(self, link: int) -> str:
        """Return the title that a link leads to after redirects, with spaces."""
        return self.page.link_resolved[link].replace("_", " ")


class ItemContext(NamedTuple):
    """This is what a reader sees above an item."""

    section: str
    headings: tuple[str, ...]  # The outermost comes first. Lines, rows and bullets can serve as headings.
    lead_in: str = ""  # It is a table's caption, or the sentence before the list.
    columns: str = ""


class Shape(IntEnum):
    """A shape says what a stretch of an item looks like. From `WORDS` on, it may be a name."""

    EMPTY = 0
    NUMBER = 1  # A date is a number too.
    PROSE = 2
    WORDS = 3  # There are only a few, and not all have capitals.
    PROPER = 4
    LINK = 5
    ITALICS = 6
    QUOTES = 7


class Name(NamedTuple):
    shape: Shape
    text: str
    start: int
    end: int
    link: int = NO_LINK
    next_word: str = ""  # It is set if a sentence runs on after the name, with no punctuation.


@dataclass(slots=True)
class ListItem:
    """An item is a bullet or a table's row."""

    span: Span  # It covers the bullet, or the cell that names the thing.
    text: str
    scope: HeadingScope
    context: ItemContext
    label: Span | None  # It is the nearest heading, caption or bullet above the item.
    year: int | None  # It is set if a label above the item is a year.
    parent: str  # It is the text of the item that this one is nested under.
    row: list[Span] | None
    cells: dict[str, Span]  # They are keyed by their columns' roles, if the domain knows the naming column.
    case_cells: Sequence[tuple[str, Span]] = ()  # Their columns stand for cases, as "Director" does.
    entry: Name | None = None
    leads_row: bool = True  # It is false if the row seems to be about something before its entry.
    no_entry: str = ""  # It names the filter that left the item without an entry.
    skipped: str = ""  # It names the filter that kept the item's domain from making a statement.
    domain: str = ""  # It is set once the item has given a statement.


class ItemRun(NamedTuple):
    """A run holds the bullets of a section, or the rows under one header."""

    items: list[ListItem]
    is_in_prose: bool  # The section is mostly prose, whose bullets are as often ideas as works.
    row_header: int = -1  # The cells of this column are marked as headers.


class Listing(NamedTuple):
    """A listing holds the items of a run that a domain takes under one heading."""

    rules: DomainRules
    is_in_prose: bool
    items: list[ListItem]


@dataclass(slots=True)
class Thing:
    """This is what an item names, as its domain reads it."""

    item: ListItem
    rules: DomainRules
    name: str
    link: int
    type: str
    properties: tuple[str, ...]
    reading: str  # It says how the name was found.
    cases: tuple[str, ...] = ()
    year: int | None = None
    isbn: str = ""
    is_typed: bool = False  # The page says what kind of thing it is.
    character: str = ""
    category: str = ""  # It is a category of the award that `name` and `link` give.

    @property
    def full_name(self) -> str:
        return f"{self.name}: {self.category}" if self.category else self.name
