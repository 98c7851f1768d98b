"""pages/ -> infoboxes/"""

from wikimill.datasets.infoboxes.dataset import INFOBOXES

dataset(INFOBOXES)


rule write_infoboxes:
    """Write the fields of one shard's infoboxes."""
    input:
        "<results>/{wiki}/pages/{shard}.parquet",
    output:
        "<results>/{wiki}/infoboxes/{shard}.parquet",
    resources:
        mem_mb=400,
        runtime=10,
    run:
        call("wikimill.datasets.infoboxes.stage:write_infoboxes")
