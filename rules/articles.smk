"""pages/ -> articles/"""

from wikimill.datasets.articles.dataset import ARTICLES

dataset(ARTICLES)


rule write_articles:
    """Write one shard as Markdown with metadata."""
    input:
        pages="<results>/{wiki}/pages/{shard}.parquet",
        learned=learned_appendices,
        site="<results>/{wiki}/titles/site.json",
    output:
        articles="<results>/{wiki}/articles/{shard}.parquet",
    params:
        settings("articles"),
        settings("text"),
        settings("tables"),
    resources:
        mem_mb=600,
        runtime=10,
    run:
        call("wikimill.datasets.articles.stage:write_articles")
