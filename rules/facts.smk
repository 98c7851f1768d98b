"""pages/ -> facts/"""

from wikimill.datasets.facts.dataset import FACTS

dataset(FACTS)


rule gather_facts:
    """Find the classes and creators of one shard's articles."""
    priority: 20
    input:
        pages="<results>/{wiki}/pages/{shard}.parquet",
    output:
        facts="<results>/{wiki}/facts/{shard}.parquet",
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
        facts=each("<results>/{wiki}/facts/{shard}.parquet"),
    output:
        class_sets="<results>/{wiki}/facts/_index/class_sets.json",
        pages="<results>/{wiki}/facts/_index/pages.npy",
        page_classes="<results>/{wiki}/facts/_index/page_classes.npy",
        credits="<results>/{wiki}/facts/_index/credits.npy",
        credit_works="<results>/{wiki}/facts/_index/credit_works.npy",
        work_pages="<results>/{wiki}/facts/_index/work_pages.npy",
        title_ends="<results>/{wiki}/facts/_index/title_ends.npy",
        titles="<results>/{wiki}/facts/_index/titles.npy",
    resources:
        mem_mb=800,
        runtime=15,
    run:
        call("wikimill.datasets.facts.stage:index_facts")
