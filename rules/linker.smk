"""_tallies/, counts/, pages/, facts/ -> linker/"""

from wikimill.datasets.linker.dataset import LINKER

dataset(LINKER)


wildcard_constraints:
    network="ranker|finder|chooser",


rule sort_counts:
    """Send the counts of a few shards to the parts that add them up."""
    priority: 50
    input:
        pairs=each("<results>/{wiki}/_tallies/pairs-{shard}.arrow"),
        totals=each("<results>/{wiki}/_tallies/totals-{shard}.arrow"),
        edges=each("<results>/{wiki}/_tallies/edges-{shard}.arrow"),
        senses="<results>/{wiki}/_tallies/senses-{part}.arrow",
        entities="<results>/{wiki}/_tallies/entities-{part}.arrow",
        pages=each("<results>/{wiki}/pages/{shard}.parquet"),
        facts=each("<results>/{wiki}/facts/{shard}.parquet"),
        folds="<results>/{wiki}/_tallies/index/folds.json",
        numbering="<results>/{wiki}/_tallies/index",
    output:
        entities="<results>/{wiki}/linker/_parts/{part}-entities.npz",
        names="<results>/{wiki}/linker/_parts/{part}-names.arrow",
        totals="<results>/{wiki}/linker/_parts/{part}-totals.arrow",
        pairs="<results>/{wiki}/linker/_parts/{part}-pairs.arrow",
        inlinks="<results>/{wiki}/linker/_parts/{part}-inlinks.arrow",
        outward="<results>/{wiki}/linker/_parts/{part}-outward.arrow",
        inward="<results>/{wiki}/linker/_parts/{part}-inward.arrow",
        spellings="<results>/{wiki}/linker/_parts/{part}-spellings.arrow",
        details="<results>/{wiki}/linker/_parts/{part}-details.parquet",
        field_links="<results>/{wiki}/linker/_parts/{part}-field_links.npz",
        training_pages="<results>/{wiki}/linker/_parts/{part}-training.json",
        test_pages="<results>/{wiki}/linker/_parts/{part}-test.json",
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
        entities=each("<results>/{wiki}/linker/_parts/{any_part}-entities.npz"),
        names=each("<results>/{wiki}/linker/_parts/{any_part}-names.arrow"),
        totals=each("<results>/{wiki}/linker/_parts/{any_part}-totals.arrow"),
        pairs=each("<results>/{wiki}/linker/_parts/{any_part}-pairs.arrow"),
        inlinks=each("<results>/{wiki}/linker/_parts/{any_part}-inlinks.arrow"),
        outward=each("<results>/{wiki}/linker/_parts/{any_part}-outward.arrow"),
        inward=each("<results>/{wiki}/linker/_parts/{any_part}-inward.arrow"),
        spellings=each("<results>/{wiki}/linker/_parts/{any_part}-spellings.arrow"),
        tokens="<results>/{wiki}/counts/tokens.parquet",
        vocabulary="<results>/{wiki}/counts/vocabulary.parquet",
        numbering="<results>/{wiki}/_tallies/index",
    output:
        pieces="<results>/{wiki}/linker/_parts/{part}-model.npz",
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
        pieces=each("<results>/{wiki}/linker/_parts/{part}-model.npz"),
        details=each("<results>/{wiki}/linker/_parts/{part}-details.parquet"),
        field_links=each("<results>/{wiki}/linker/_parts/{part}-field_links.npz"),
        numbering="<results>/{wiki}/_tallies/index",
    output:
        model="<results>/{wiki}/linker/model/model.json",
        site="<results>/{wiki}/linker/site.json",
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
        model="<results>/{wiki}/linker/model/model.json",
        pages="<results>/{wiki}/linker/_parts/{part}-training.json",
    output:
        examples="<results>/{wiki}/linker/_parts/{part}-examples.npz",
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
        examples=each("<results>/{wiki}/linker/_parts/{part}-examples.npz"),
        model="<results>/{wiki}/linker/model/model.json",
    output:
        weights="<results>/{wiki}/linker/{network}.json",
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
        networks=each("<results>/{wiki}/linker/{network}.json"),
        model="<results>/{wiki}/linker/model/model.json",
        pages="<results>/{wiki}/linker/_parts/{part}-test.json",
    output:
        tallies="<results>/{wiki}/linker/_parts/{part}-tallies.json",
        answers="<results>/{wiki}/linker/_parts/{part}-answers.parquet",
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
        tallies=each("<results>/{wiki}/linker/_parts/{part}-tallies.json"),
        answers=each("<results>/{wiki}/linker/_parts/{part}-answers.parquet"),
        examples=each("<results>/{wiki}/linker/_parts/{part}-examples.npz"),
        ranker="<results>/{wiki}/linker/ranker.json",
    output:
        report="<results>/{wiki}/linker/evaluation.json",
        answers="<results>/{wiki}/linker/heldout.parquet",
    params:
        settings("linker"),
    resources:
        mem_mb=400,
        runtime=10,
    run:
        call("wikimill.datasets.linker.training.evaluation:score_linker")
