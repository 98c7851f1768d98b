"""A dump's files -> source/"""

from wikimill.datasets.source.dataset import SOURCE

dataset(SOURCE)


wildcard_constraints:
    piece=r"\d+",


rule ingest:
    """Read one piece of a dump into shards of articles, redirects and templates.

    A piece is named after its first shard. It has more only if its file cannot be read from the middle.
    """
    input:
        download=each("<results>/{wiki}/download/{piece_file}"),
    output:
        articles="<results>/{wiki}/source/articles-{piece}.parquet",
        redirects="<results>/{wiki}/source/redirects-{piece}.parquet",
        templates="<results>/{wiki}/source/templates-{piece}.parquet",
    params:
        settings("ingest"),
    resources:
        mem_mb=400,
        runtime=60,
    run:
        call("wikimill.datasets.source.ingest:ingest")


rule ingest_table:
    """Read page_props for Wikidata ids and disambiguation marks, or langlinks for titles in other languages."""
    input:
        download=each("<results>/{wiki}/download/{table_file}"),
    output:
        table="<results>/{wiki}/source/_{table}.parquet",
    resources:
        mem_mb=300,
        runtime=30,
    run:
        call("wikimill.datasets.source.tables:ingest_table")
