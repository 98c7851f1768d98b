"""pages/ -> articles/"""

from wikimill.datasets.articles.dataset import ARTICLES

dataset(ARTICLES)


rule write_articles:
    """Write one shard as Markdown with metadata."""
    input:
        "<results>/{wiki}/pages/{shard}.parquet",
        learned_appendices,
        "<results>/{wiki}/titles/site.json",
    output:
        "<results>/{wiki}/articles/{shard}.parquet",
    params:
        settings("articles"),
        settings("text"),
        settings("tables"),
    resources:
        mem_mb=600,
        runtime=10,
    run:
        call("wikimill.datasets.articles.stage:write_articles")
