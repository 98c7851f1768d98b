"""A table as users get it."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from wikimill.errors import WikimillError
from wikimill.spreadsheet import to_csv

if TYPE_CHECKING:
    import pandas


class Link(NamedTuple):
    row: int
    column: int
    start: int  # in the cell's text
    end: int
    target: str  # a title with underscores, after redirects where they are known


@dataclass(slots=True)
class Table:
    title: str  # the page's
    n: int
    classes: str
    caption: str
    section: list[str]  # the headings above it, outermost first
    header_rows: int
    rows: list[list[str]]
    is_header: list[list[bool]] = field(repr=False)
    is_copy: list[list[bool]] = field(repr=False)
    links: list[Link] = field(repr=False)
    holes: list[str] = field(repr=False)  # templates in its cells that could not be rendered

    def to_csv(self) -> str:
        """RFC 4180, with a `'` before any cell that a spreadsheet would run."""
        return to_csv(self.rows)

    def to_dataframe(self) -> "pandas.DataFrame":
        """The exact text of each cell. Header rows become the column labels, with a level for each."""
        try:
            import pandas
        except ImportError:
            raise WikimillError("A DataFrame needs pandas: pip install pandas") from None
        count = self.header_rows if self.header_rows < len(self.rows) else min(self.header_rows, 1)
        labels = pandas.MultiIndex.from_arrays(self.rows[:count]) if count > 1 else self.rows[0] if count else None
        return pandas.DataFrame(self.rows[count:], columns=labels)
