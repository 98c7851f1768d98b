"""pages/ -> text/ -> text_parquet/"""

from wikimill.datasets.text.dataset import TEXT, TEXT_PARQUET

dataset(TEXT)
dataset(TEXT_PARQUET)


wildcard_constraints:
    jsonl=r"jsonl|jsonl\.gz",


rule write_text:
    """Write one shard as plain text with link offsets."""
    priority: 10
    input:
        pages="<results>/{wiki}/pages/{shard}.parquet",
        site="<results>/{wiki}/titles/site.json",
        learned=learned_appendices,
    output:
        text="<results>/{wiki}/text/{shard}.{jsonl}",
    params:
        settings("text"),
    resources:
        mem_mb=500,
        runtime=10,
    run:
        call("wikimill.datasets.text.stage:write_text")


rule write_text_parquet:
    """Copy one shard of text into Parquet, the one format in which Hugging Face can open it beside other tables."""
    input:
        lines=each("<results>/{wiki}/text/{shard}.{jsonl}"),
    output:
        table="<results>/{wiki}/text_parquet/{shard}.parquet",
    resources:
        mem_mb=300,
        runtime=10,
    run:
        call("wikimill.datasets.text.twin:write_twin")
