"""pages/, source/ and titles/ -> graph/"""

from wikimill.datasets.graph.dataset import GRAPH

dataset(GRAPH)


wildcard_constraints:
    linked_shard=r"\d+",


rule write_links:
    """Write one shard's links as edges."""
    input:
        pages="<results>/{wiki}/pages/{shard}.parquet",
    output:
        links="<results>/{wiki}/graph/links-{shard}.parquet",
    resources:
        mem_mb=400,
        runtime=10,
    run:
        call("wikimill.datasets.graph.stage:write_links")


rule write_redirects:
    """Write where one shard's redirects end."""
    input:
        source="<results>/{wiki}/source/redirects-{shard}.parquet",
        titles=whole("titles"),
        chosen=each("<results>/{wiki}/pages/_choice/{chosen}.parquet"),
    output:
        redirects="<results>/{wiki}/graph/redirects-{shard}.parquet",
    resources:
        mem_mb=400,
        runtime=10,
    run:
        call("wikimill.datasets.graph.stage:write_redirects")


rule write_categories:
    """Write the categories of one shard's articles and category pages."""
    input:
        pages="<results>/{wiki}/pages/{shard}.parquet",
        source=whole("source"),
        titles=whole("titles"),
    output:
        categories="<results>/{wiki}/graph/categories-{shard}.parquet",
    params:
        settings("parse"),
        settings("templates"),
    resources:
        mem_mb=600,
        runtime=10,
    run:
        call("wikimill.datasets.graph.stage:write_categories")


rule write_languages:
    """Write the titles that one shard's articles have in other languages."""
    input:
        pages="<results>/{wiki}/pages/{linked_shard}.parquet",
        langlinks="<results>/{wiki}/source/_langlinks.parquet",
    output:
        languages="<results>/{wiki}/graph/languages-{linked_shard}.parquet",
    resources:
        mem_mb=400,
        runtime=10,
    run:
        call("wikimill.datasets.graph.languages:write_languages")
