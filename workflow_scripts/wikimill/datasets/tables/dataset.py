"""tables/ holds each data table as CSV, and as Parquet with its links and context."""

from collections.abc import Iterator
from pathlib import Path

from wikimill.datasets.declaration import Dataset
from wikimill.datasets.job import Figures

REFUSED_FILES = "_refused-*.csv"  # The star stands for a shard's name.
TOO_LARGE = "limit: table too large"


def _refusals(figures: Figures, folder: Path) -> Iterator[str]:
    if TOO_LARGE in figures:
        yield f"Tables that were refused as too large: {folder / REFUSED_FILES}"


TABLES = Dataset(
    "tables",
    "Each table of data as CSV, and as Parquet with its exact cells, links and context.",
    headline="tables",
    format="Each zip holds RFC 4180 files named `<page id>/<Title>-<n>.csv`, where a cell that a spreadsheet would "
    "run as a formula has a leading `'`. The Parquet has one row a table, with its cells unaltered.",
    notes=_refusals,
    preview="wikimill.datasets.tables.description:preview",
    sampler="wikimill.datasets.tables.sampler:sample_tables",
    question="Is this a table of data, with the page's own values in the right rows and columns?",
)
