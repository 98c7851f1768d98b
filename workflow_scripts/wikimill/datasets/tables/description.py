"""Tell the dataset card and the report how to show tables/."""

from collections.abc import Iterator

from wikimill.datasets.previews import SHOWN_ROWS, Preview, first_records
from wikimill.datasets.stored import StoredDataset


def preview(part: StoredDataset) -> Iterator[Preview]:
    for group in part.ending(".parquet"):
        for table in first_records(group, ["title", "csv", "rows"], 1):
            yield Preview(table["csv"], table["rows"][0], table["rows"][1 : 1 + SHOWN_ROWS], table["title"])
