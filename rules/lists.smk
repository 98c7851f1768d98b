"""pages/, facts/ -> lists/"""

from wikimill.datasets.lists.dataset import LISTS

dataset(LISTS)


wildcard_constraints:
    rdf="ttl|nt",


rule read_lists:
    """Find the entries of one shard's lists and tables, and the statements that they make."""
    priority: 5
    input:
        "<results>/{wiki}/pages/{shard}.parquet",
        whole("titles"),
        whole("facts"),
        learned_appendices,
    output:
        "<results>/{wiki}/lists/entries/{shard}.parquet",
        "<results>/{wiki}/lists/skipped/{shard}.parquet",
        "<results>/{wiki}/lists/_proposed/{shard}.parquet",
    params:
        settings("lists"),
        settings("text"),
    resources:
        mem_mb=700,
        runtime=10,
    run:
        call("wikimill.datasets.lists.stage:read_lists")


rule settle_lists:
    """Choose one type and one year for each resource that several pages list."""
    priority: 5
    input:
        each("<results>/{wiki}/lists/_proposed/{shard}.parquet"),
    output:
        "<results>/{wiki}/lists/_rejected.npy",
    params:
        settings("lists"),
    resources:
        mem_mb=1200,
        runtime=10,
    run:
        call("wikimill.datasets.lists.stage:settle_lists")


rule write_lists:
    """Write one shard's statements as RDF, with their provenance."""
    priority: 5
    input:
        "<results>/{wiki}/lists/_proposed/{shard}.parquet",
        "<results>/{wiki}/lists/_rejected.npy",
    output:
        "<results>/{wiki}/lists/{shard}.{rdf}",
    params:
        settings("lists"),
    resources:
        mem_mb=700,
        runtime=10,
    run:
        call("wikimill.datasets.lists.stage:write_lists")


rule count_lists:
    """Count lists by page class, and rank the headings that no domain takes."""
    input:
        each("<results>/{wiki}/lists/entries/{shard}.parquet"),
    output:
        "<results>/{wiki}/lists/_classes.csv",
        "<results>/{wiki}/lists/_unmapped_headings.csv",
    resources:
        mem_mb=500,
        runtime=5,
    run:
        call("wikimill.datasets.lists.coverage:count_lists")
