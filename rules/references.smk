"""pages/ -> references/"""

from wikimill.datasets.references.dataset import REFERENCES

dataset(REFERENCES)


rule write_references:
    """Read what one shard's footnotes cite."""
    input:
        pages="<results>/{wiki}/pages/{shard}.parquet",
        learned=learned_appendices,
        source=whole("source"),
        titles=whole("titles"),
    output:
        references="<results>/{wiki}/references/{shard}.parquet",
    params:
        settings("text"),
        settings("parse"),
        settings("templates"),
    resources:
        mem_mb=600,
        runtime=10,
    run:
        call("wikimill.datasets.references.stage:write_references")
