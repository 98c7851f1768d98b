"""pages/, titles/, facts/ -> counts/"""

from wikimill.datasets.counts.dataset import COUNTS

dataset(COUNTS)


rule collect_names:
    """List one shard's anchors, articles and redirects."""
    priority: 20
    input:
        "<results>/{wiki}/pages/{shard}.parquet",
        "<results>/{wiki}/source/redirects-{shard}.parquet",
        whole("titles"),
    output:
        "<results>/{wiki}/counts/_parts/anchors-{shard}.parquet",
        "<results>/{wiki}/counts/_parts/articles-{shard}.parquet",
        "<results>/{wiki}/counts/_parts/redirects-{shard}.parquet",
    params:
        settings("counts"),
    resources:
        mem_mb=500,
        runtime=10,
    run:
        call("wikimill.datasets.counts.names:collect_names")


rule index_names:
    """Number all entities and forms, and write the shared dictionary."""
    priority: 50
    input:
        each("<results>/{wiki}/counts/_parts/anchors-{shard}.parquet"),
        each("<results>/{wiki}/counts/_parts/articles-{shard}.parquet"),
        each("<results>/{wiki}/counts/_parts/redirects-{shard}.parquet"),
    output:
        "<results>/{wiki}/counts/_index/entities.parquet",
        "<results>/{wiki}/counts/_index/names.parquet",
        "<results>/{wiki}/counts/_index/folds.json",
    params:
        settings("counts"),
    threads: flow.shared_threads
    resources:
        mem_mb=2500,
        runtime=60,
    run:
        call("wikimill.datasets.counts.index:index_names")


rule count_shard:
    """Count one shard's links, forms and context words."""
    priority: 30
    input:
        "<results>/{wiki}/pages/{shard}.parquet",
        "<results>/{wiki}/counts/_index/names.parquet",
    output:
        "<results>/{wiki}/counts/_parts/pairs-{shard}.parquet",
        "<results>/{wiki}/counts/_parts/totals-{shard}.parquet",
        "<results>/{wiki}/counts/_parts/edges-{shard}.parquet",
        "<results>/{wiki}/counts/_parts/paragraphs-{shard}.parquet",
        "<results>/{wiki}/counts/_parts/stems-{shard}.parquet",
    params:
        settings("tokens"),
        settings("counts"),
    resources:
        mem_mb=900,
        runtime=15,
    run:
        call("wikimill.datasets.counts.tally:count_shard")


rule merge_links:
    """Add up the URI, pair and form counts, and write the link graph."""
    priority: 40
    input:
        each("<results>/{wiki}/counts/_parts/pairs-{shard}.parquet"),
        each("<results>/{wiki}/counts/_parts/totals-{shard}.parquet"),
        each("<results>/{wiki}/counts/_parts/edges-{shard}.parquet"),
    output:
        "<results>/{wiki}/counts/uriCounts",
        "<results>/{wiki}/counts/pairCounts",
        "<results>/{wiki}/counts/sfAndTotalCounts",
        "<results>/{wiki}/counts/uris.parquet",
        "<results>/{wiki}/counts/pairs.parquet",
        "<results>/{wiki}/counts/forms.parquet",
        "<results>/{wiki}/counts/graph.parquet",
    params:
        settings("counts"),
    threads: flow.shared_threads
    resources:
        mem_mb=2500,
        runtime=60,
    run:
        call("wikimill.datasets.counts.merge:merge_links")


rule merge_tokens:
    """Add up each entity's context words."""
    priority: 50
    input:
        each("<results>/{wiki}/counts/_parts/paragraphs-{shard}.parquet"),
        each("<results>/{wiki}/counts/_parts/stems-{shard}.parquet"),
    output:
        "<results>/{wiki}/counts/tokenCounts",
        "<results>/{wiki}/counts/tokens.parquet",
        "<results>/{wiki}/counts/vocabulary.parquet",
        "<results>/{wiki}/counts/stopwords.list",
    params:
        settings("tokens"),
        settings("counts"),
    threads: flow.shared_threads
    resources:
        mem_mb=2500,
        runtime=180,
    run:
        call("wikimill.datasets.counts.contexts:merge_tokens")


rule write_triples:
    """Write the redirects, disambiguations and types that Spotlight reads."""
    input:
        each("<results>/{wiki}/counts/_parts/edges-{shard}.parquet"),
        each("<results>/{wiki}/facts/{shard}.parquet"),
    output:
        "<results>/{wiki}/counts/redirects.nt",
        "<results>/{wiki}/counts/disambiguations.nt",
        "<results>/{wiki}/counts/instance_types.nt",
    params:
        settings("counts"),
    resources:
        mem_mb=2500,
        runtime=20,
    run:
        call("wikimill.datasets.counts.triples:write_triples")
