"""tables/ holds each data table as CSV, and as Parquet with its links and context."""

from wikimill.job import Dataset, Step, per_shard

TABLES = Dataset(
    "tables",
    steps=(Step("write_tables", "wikimill.tables.stage:write_tables", needs=("titles", "parse"), units=per_shard),),
    headline="tables",
    settings=("tables",),
)
