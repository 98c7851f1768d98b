"""infoboxes/ holds the fields of each infobox."""

from wikimill.datasets.declaration import Dataset

INFOBOXES = Dataset(
    "infoboxes",
    "Each field of each infobox, as visible text with its links.",
    headline="fields",
    format="`n` numbers a page's infoboxes from 0. Link offsets count Unicode code points in `value`, end exclusive.",
    preview_columns=("title", "infobox", "field", "value"),
)
