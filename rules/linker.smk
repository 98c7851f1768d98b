"""_tallies/, counts/, pages/, facts/ -> linker/"""

from wikimill.datasets.linker.dataset import LINKER

dataset(LINKER)


wildcard_constraints:
    network="ranker|finder|chooser",


rule sort_counts:
    """Send the counts of a few shards to the parts that add them up."""
    priority: 50
    input:
        whole("pages"),
        whole("facts"),
        whole("_tallies"),
    output:
        "<results>/{wiki}/linker/_parts/{part}-entities.npz",
    params:
        settings("parse"),
    resources:
        mem_mb=800,
        runtime=10,
    run:
        call("wikimill.datasets.linker.build.sorting:sort_counts")


rule build_statistics:
    """Add up one part of the linker's statistics, with and without the held-out pages."""
    priority: 50
    input:
        each("<results>/{wiki}/linker/_parts/{any_part}-entities.npz"),
        whole("counts"),
    output:
        "<results>/{wiki}/linker/_parts/{part}-model.npz",
    params:
        settings("tokens"),
        settings("counts"),
        settings("linker"),
    resources:
        mem_mb=1400,
        runtime=10,
    run:
        call("wikimill.datasets.linker.build.statistics:build_part")


rule join_model:
    """Lay the parts of the statistics end to end."""
    priority: 50
    input:
        each("<results>/{wiki}/linker/_parts/{part}-model.npz"),
    output:
        "<results>/{wiki}/linker/model/model.json",
        "<results>/{wiki}/linker/site.json",
    params:
        settings("tokens"),
        settings("linker"),
    resources:
        mem_mb=1400,
        runtime=10,
    run:
        call("wikimill.datasets.linker.build.joining:join_model")


rule collect_examples:
    """Describe the names and links on one part's training pages."""
    priority: 50
    input:
        "<results>/{wiki}/linker/model/model.json",
    output:
        "<results>/{wiki}/linker/_parts/{part}-examples.npz",
    params:
        settings("linker"),
    resources:
        mem_mb=600,
        runtime=10,
    run:
        call("wikimill.datasets.linker.training.examples:collect_examples")


rule fit_network:
    """Learn to find names, to choose their entities, or to link as an editor would."""
    priority: 50
    input:
        each("<results>/{wiki}/linker/_parts/{part}-examples.npz"),
    output:
        "<results>/{wiki}/linker/{network}.json",
    params:
        settings("linker"),
    resources:
        mem_mb=800,
        runtime=10,
    run:
        call("wikimill.datasets.linker.training.fitting:fit_network")


rule try_linker:
    """Link one part's test pages."""
    priority: 50
    input:
        each("<results>/{wiki}/linker/{network}.json"),
    output:
        "<results>/{wiki}/linker/_parts/{part}-tallies.json",
    params:
        settings("linker"),
    resources:
        mem_mb=600,
        runtime=10,
    run:
        call("wikimill.datasets.linker.training.evaluation:try_part")


rule score_linker:
    """Add up the test."""
    priority: 50
    input:
        each("<results>/{wiki}/linker/_parts/{part}-tallies.json"),
    output:
        "<results>/{wiki}/linker/evaluation.json",
        "<results>/{wiki}/linker/heldout.parquet",
    params:
        settings("linker"),
    resources:
        mem_mb=400,
        runtime=10,
    run:
        call("wikimill.datasets.linker.training.evaluation:score_linker")
