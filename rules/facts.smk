"""pages/ -> facts/"""

from wikimill.datasets.facts.dataset import FACTS

dataset(FACTS)


rule gather_facts:
    """Find the classes and creators of one shard's articles."""
    priority: 20
    input:
        "<results>/{wiki}/pages/{shard}.parquet",
    output:
        "<results>/{wiki}/facts/{shard}.parquet",
    params:
        settings("facts"),
    resources:
        mem_mb=400,
        runtime=10,
    run:
        call("wikimill.datasets.facts.stage:gather_facts")


rule index_facts:
    """Index classes by page, and works by title and creator, for other jobs to map from disk."""
    priority: 50
    input:
        each("<results>/{wiki}/facts/{shard}.parquet"),
    output:
        "<results>/{wiki}/facts/_index/class_sets.json",
        "<results>/{wiki}/facts/_index/pages.npy",
        "<results>/{wiki}/facts/_index/credits.npy",
    resources:
        mem_mb=800,
        runtime=15,
    run:
        call("wikimill.datasets.facts.stage:index_facts")
