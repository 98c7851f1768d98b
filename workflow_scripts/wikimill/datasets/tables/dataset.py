"""tables/ holds each data table as CSV, and as Parquet with its links and context."""

from wikimill.datasets.declaration import Dataset

TABLES = Dataset(
    "tables",
    "Each table of data as CSV, and as Parquet with its exact cells, links and context.",
    headline="tables",
    format="Each zip holds RFC 4180 files named `<page id>/<Title>-<n>.csv`, where a cell that a spreadsheet would "
    "run as a formula has a leading `'`. The Parquet has one row a table, with its cells unaltered.",
    preview="wikimill.datasets.tables.description:preview",
    sampler="wikimill.datasets.tables.sampler:sample_tables",
    question="Is this a table of data, with the page's own values in the right rows and columns?",
)
