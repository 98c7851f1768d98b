"""pages/, facts/ -> lists/"""

from wikimill.datasets.lists.dataset import LISTS

dataset(LISTS)


wildcard_constraints:
    rdf="ttl|nt",


rule write_lists:
    """Write the statements in one shard's lists as RDF, with their provenance."""
    priority: 5
    input:
        "<results>/{wiki}/pages/{shard}.parquet",
        whole("titles"),
        whole("facts"),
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
        each("<results>/{wiki}/lists/{shard}.{rdf}"),
    output:
        "<results>/{wiki}/lists/_classes.csv",
        "<results>/{wiki}/lists/_unmapped_headings.csv",
    resources:
        mem_mb=500,
        runtime=5,
    run:
        call("wikimill.datasets.lists.coverage:count_lists")
