"""infoboxes/ holds the fields of each infobox."""

from wikimill.datasets.declaration import Dataset

INFOBOXES = Dataset(
    "infoboxes",
    "Each field of each infobox, as visible text with its links, and as a date, a number or a position.",
    headline="fields",
    format="`n` numbers a page's infoboxes from 0. Link offsets count Unicode code points in `value`, end exclusive. "
    "`date` (ISO 8601), `number` with its `unit`, and `latitude` with `longitude` are null unless the value is "
    "plainly one such thing.",
    preview_columns=("title", "infobox", "field", "value"),
)
