"""pages/ -> infoboxes/"""

from wikimill.datasets.infoboxes.dataset import INFOBOXES

dataset(INFOBOXES)


rule count_field_shapes:
    """Count how the values of each infobox field look in one shard. A subset parses the wiki's pages for this."""
    priority: 10
    input:
        pages="<results>/{wiki}/pages/{shard}.parquet",
        source=whole("source"),
        titles=whole("titles"),
    output:
        shapes="<results>/{wiki}/infoboxes/_parts/{shard}.json",
    params:
        settings("parse"),
        settings("templates"),
    resources:
        mem_mb=600,
        runtime=10,
    run:
        call("wikimill.datasets.infoboxes.habits:count_shapes")


rule learn_field_habits:
    """Tell which fields hold dates, numbers or codes in the whole wiki."""
    priority: 10
    input:
        shapes=each("<results>/{wiki}/infoboxes/_parts/{shard}.json"),
    output:
        habits="<results>/{wiki}/infoboxes/_habits.json",
    resources:
        mem_mb=400,
        runtime=10,
    run:
        call("wikimill.datasets.infoboxes.habits:learn_habits")


rule write_infoboxes:
    """Write the fields of one shard's infoboxes, with their typed values."""
    input:
        pages="<results>/{wiki}/pages/{shard}.parquet",
        habits="<results>/{wiki}/infoboxes/_habits.json",
    output:
        fields="<results>/{wiki}/infoboxes/{shard}.parquet",
    params:
        settings("infoboxes"),
        settings("articles"),
    resources:
        mem_mb=400,
        runtime=10,
    run:
        call("wikimill.datasets.infoboxes.stage:write_infoboxes")
