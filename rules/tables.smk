"""pages/ -> tables/"""

from wikimill.datasets.tables.dataset import TABLES

dataset(TABLES)


rule write_tables:
    """Write one shard's tables as a zip of CSV files, and as Parquet."""
    input:
        pages="<results>/{wiki}/pages/{shard}.parquet",
        site="<results>/{wiki}/titles/site.json",
    output:
        archive="<results>/{wiki}/tables/{shard}.zip",
        tables="<results>/{wiki}/tables/{shard}.parquet",
    params:
        settings("tables"),
    resources:
        mem_mb=600,
        runtime=10,
    run:
        call("wikimill.datasets.tables.stage:write_tables")
