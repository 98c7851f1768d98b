"""What the readers of lists share: whose list it is, an item, and what an item names."""

from dataclasses import dataclass, field
from functools import cached_property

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


@dataclass(slots=True)
class Item:
    """A bullet, or a table's row."""

    span: Span  # the bullet, or the cell that names the thing
    text: str
    place: Place
    label: Span | None = None  # the nearest heading, caption or bullet above it
    year: int | None = None  # of that label
    cells: dict[str, Span] | None = None  # by their columns' roles
    marked: tuple[str, ...] = ()  # the cases whose columns say yes
    is_nested: bool = False  # under another item


@dataclass(slots=True)
class Listing:
    """The items under one heading."""

    rules: Rules
    section: str
    is_named: bool  # see `Place`
    is_discursive: bool  # the section is mostly prose, whose bullets are as often ideas as works
    items: list[Item] = field(default_factory=list)


@dataclass(slots=True)
class Thing:
    """A work, an award or a person that an item names."""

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
