"""pages/, facts/ -> lists/"""

from wikimill.datasets.lists.dataset import LISTS

dataset(LISTS)


wildcard_constraints:
    rdf="ttl|nt",


rule read_lists:
    """Find the entries of one shard's lists and tables, and the statements that they make."""
    priority: 5
    input:
        pages="<results>/{wiki}/pages/{shard}.parquet",
        titles=whole("titles"),
        facts=whole("facts"),
        learned=learned_appendices,
    output:
        entries="<results>/{wiki}/lists/entries/{shard}.parquet",
        skipped="<results>/{wiki}/lists/skipped/{shard}.parquet",
        proposed="<results>/{wiki}/lists/_proposed/{shard}.parquet",
        coverage="<results>/{wiki}/lists/_coverage/{shard}.json",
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
        proposed=each("<results>/{wiki}/lists/_proposed/{shard}.parquet"),
    output:
        rejected="<results>/{wiki}/lists/_rejected.npy",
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
        proposed="<results>/{wiki}/lists/_proposed/{shard}.parquet",
        rejected="<results>/{wiki}/lists/_rejected.npy",
    output:
        rdf="<results>/{wiki}/lists/{shard}.{rdf}",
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
        coverage=each("<results>/{wiki}/lists/_coverage/{shard}.json"),
    output:
        classes="<results>/{wiki}/lists/_classes.csv",
        unmapped="<results>/{wiki}/lists/_unmapped_headings.csv",
    resources:
        mem_mb=500,
        runtime=5,
    run:
        call("wikimill.datasets.lists.coverage:count_lists")
