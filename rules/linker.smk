"""counts/, pages/ -> linker/"""

from wikimill.datasets.linker.dataset import LINKER

dataset(LINKER)


rule train_linker:
    """Learn the ranking and test it, on pages held out from the statistics."""
    priority: 50
    input:
        each("<results>/{wiki}/pages/{shard}.parquet"),
        whole("titles"),
        whole("counts"),
    output:
        "<results>/{wiki}/linker/ranker.json",
        "<results>/{wiki}/linker/evaluation.json",
        "<results>/{wiki}/linker/heldout.parquet",
    params:
        settings("parse"),
        settings("tokens"),
        settings("counts"),
        settings("linker"),
    threads: flow.shared_threads
    resources:
        mem_mb=2500,
        runtime=60,
    run:
        call("wikimill.datasets.linker.training:train_linker")


rule build_model:
    """Write the linker's statistics from the counts of all pages."""
    priority: 40
    input:
        whole("titles"),
        whole("counts"),
    output:
        "<results>/{wiki}/linker/model/model.json",
        "<results>/{wiki}/linker/site.json",
    params:
        settings("parse"),
        settings("tokens"),
        settings("counts"),
        settings("linker"),
    threads: flow.shared_threads
    resources:
        mem_mb=2500,
        runtime=60,
    run:
        call("wikimill.datasets.linker.build:build_model")
