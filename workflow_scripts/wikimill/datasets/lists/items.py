"""What the readers of lists share: whose list it is, an item, and what an item names."""

from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from wikimill.datasets.facts.phrases import bare_title
from wikimill.datasets.lists.mapping import Place, Rules

Span = tuple[int, int]
NO_LINK = -1


@dataclass
class Owner:
    """The subject of a page, or the X of "X filmography"."""

    title: str
    page_id: int
    classes: tuple[str, ...]

    @cached_property
    def name(self) -> str:
        return bare_title(self.title).lower()

    @cached_property
    def surname(self) -> str:
        """The last word that is no numeral or suffix."""
        words = bare_title(self.title).partition(",")[0].split()
        names = [word for word in words if len(word) > 2 and not word.endswith(".") and word.strip("IVX")]
        return (names or words or [self.title])[-1].lower()


class Context(NamedTuple):
    """What a reader sees above an item."""

    section: str
    headings: tuple[str, ...]  # outermost first, with the lines, rows and bullets that serve as headings
    lead_in: str = ""  # a table's caption, or the sentence before the list
    columns: str = ""


class Shape(IntEnum):
    """What a stretch of an item looks like. From `WORDS` on, it may be a name."""

    EMPTY = 0
    NUMBER = 1  # or a date
    PROSE = 2
    WORDS = 3  # a few, not all with capitals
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
    next_word: str = ""  # if the words run on after it, with no punctuation


@dataclass(slots=True)
class Item:
    """A bullet, or a table's row."""

    span: Span  # the bullet, or the cell that names the thing
    text: str
    place: Place
    context: Context
    label: Span | None = None  # the nearest heading, caption or bullet above it
    year: int | None = None  # of that label
    parent: str = ""  # the item that it is nested under
    row: list[Span] | None = None
    cells: dict[str, Span] | None = None  # by their columns' roles, if a domain knows the column that names the thing
    case_cells: dict[str, Span] | None = None  # by the cases that their columns stand for, such as "Director"
    entry: Name | None = None  # the thing that it is about
    is_first: bool = True  # its entry is in a title's or a name's column, or no words come before it
    no_entry: str = ""  # why it has none
    domain: str = ""  # that made statements of it
    skipped: str = ""  # why the domain whose heading it is under made none


@dataclass(slots=True)
class Run:
    """The bullets of a section, or the rows under one header."""

    items: list[Item]
    is_discursive: bool  # the section is mostly prose, whose bullets are as often ideas as works
    row_header: int = -1  # the column whose cells are marked as headers


@dataclass(slots=True)
class Listing:
    """The items of a run that a domain takes, under one heading."""

    rules: Rules
    is_named: bool  # see `Place`
    is_discursive: bool
    items: list[Item] = field(default_factory=list)


@dataclass(slots=True)
class Thing:
    """What an item names, as a domain reads it."""

    item: Item
    name: str
    link: int
    type: str
    properties: tuple[str, ...]
    reading: str  # how the name was found
    cases: tuple[str, ...] = ()
    year: int | None = None
    isbn: str = ""
    is_typed: bool = False  # the page says what kind it is
    character: str = ""
    category: str = ""  # of the award that `name` and `link` give
