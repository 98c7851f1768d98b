"""references/ holds what each footnote cites."""

from wikimill.datasets.declaration import Dataset

REFERENCES = Dataset(
    "references",
    "What each footnote cites, with its places in the text.",
    headline="references",
    format="`n` numbers a page's footnotes, and one that cites several works has a row for each. In `places`, `offset` "
    "counts code points in the page's `text` in `text/`, and is null in what that leaves out; `after` is the words "
    "before the sign. `url` is where the page's own link leads, which is `archive_url` if the source is dead.",
    preview_columns=("page_id", "n", "title", "url", "text"),
)
