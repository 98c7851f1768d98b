"""pages/ -> text/"""

from wikimill.datasets.text.dataset import TEXT

dataset(TEXT)


wildcard_constraints:
    jsonl=r"jsonl|jsonl\.gz",


rule write_text:
    """Write one shard as plain text with link offsets."""
    priority: 10
    input:
        "<results>/{wiki}/pages/{shard}.parquet",
        "<results>/{wiki}/titles/site.json",
        learned_appendices,
    output:
        "<results>/{wiki}/text/{shard}.{jsonl}",
    params:
        settings("text"),
    resources:
        mem_mb=500,
        runtime=10,
    run:
        call("wikimill.datasets.text.stage:write_text")
