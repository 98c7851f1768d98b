"""pages/ -> passages/"""

from wikimill.datasets.passages.dataset import PASSAGES

dataset(PASSAGES)


rule write_passages:
    """Cut one shard's articles into pieces for embedding."""
    input:
        "<results>/{wiki}/pages/{shard}.parquet",
        learned_appendices,
        "<results>/{wiki}/titles/site.json",
    output:
        "<results>/{wiki}/passages/{shard}.parquet",
    params:
        settings("passages"),
        settings("articles"),
        settings("text"),
        settings("tables"),
    resources:
        mem_mb=600,
        runtime=10,
    run:
        call("wikimill.datasets.passages.stage:write_passages")
