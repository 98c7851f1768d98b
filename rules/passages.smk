"""pages/ -> passages/"""

from wikimill.datasets.passages.dataset import PASSAGES

dataset(PASSAGES)


rule write_passages:
    """Cut one shard's articles into pieces for embedding."""
    input:
        pages="<results>/{wiki}/pages/{shard}.parquet",
        learned=learned_appendices,
        site="<results>/{wiki}/titles/site.json",
    output:
        passages="<results>/{wiki}/passages/{shard}.parquet",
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
