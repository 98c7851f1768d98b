"""pages/, titles/ -> _tallies/, from which counts/ and linker/ are added up

A part is a range of the alphabet. Each .arrow file that a part reads holds a batch of rows for it.
"""

from wikimill.datasets.counts.dataset import TALLIES

dataset(TALLIES)


wildcard_constraints:
    part=r"\d+",


rule collect_names:
    """List one shard's anchors, articles and redirects."""
    priority: 20
    input:
        pages="<results>/{wiki}/pages/{shard}.parquet",
        redirects="<results>/{wiki}/source/redirects-{shard}.parquet",
        source=whole("source"),
        titles=whole("titles"),
    output:
        anchors="<results>/{wiki}/_tallies/anchors-{shard}.arrow",
        articles="<results>/{wiki}/_tallies/articles-{shard}.arrow",
        aliases="<results>/{wiki}/_tallies/aliases-{shard}.arrow",
        redirects="<results>/{wiki}/_tallies/redirects-{shard}.arrow",
    params:
        settings("counts"),
    resources:
        mem_mb=500,
        runtime=10,
    run:
        call("wikimill.datasets.counts.names:collect_names")


rule choose_folds:
    """Choose the pages on which the linker is trained and tested."""
    priority: 50
    input:
        articles=each("<results>/{wiki}/_tallies/articles-{shard}.arrow"),
    output:
        folds="<results>/{wiki}/_tallies/index/folds.json",
    params:
        settings("counts"),
    resources:
        mem_mb=300,
        runtime=5,
    run:
        call("wikimill.datasets.counts.folds:choose_folds")


rule number_entities:
    """Number one part's entities, and list their names."""
    priority: 50
    input:
        anchors=each("<results>/{wiki}/_tallies/anchors-{shard}.arrow"),
        articles=each("<results>/{wiki}/_tallies/articles-{shard}.arrow"),
        aliases=each("<results>/{wiki}/_tallies/aliases-{shard}.arrow"),
        folds="<results>/{wiki}/_tallies/index/folds.json",
        source=whole("source"),
    output:
        entities="<results>/{wiki}/_tallies/entities-{part}.arrow",
        entity_keys="<results>/{wiki}/_tallies/entity_keys-{part}.arrow",
        names="<results>/{wiki}/_tallies/names-{part}.arrow",
        lower_names="<results>/{wiki}/_tallies/lower_names-{part}.arrow",
    params:
        settings("counts"),
    resources:
        mem_mb=1200,
        runtime=10,
    run:
        call("wikimill.datasets.counts.entities:number_entities")


rule number_forms:
    """Number one part's forms."""
    priority: 50
    input:
        names=each("<results>/{wiki}/_tallies/names-{any_part}.arrow"),
        lower_names=each("<results>/{wiki}/_tallies/lower_names-{any_part}.arrow"),
        entities=each("<results>/{wiki}/_tallies/entities-{any_part}.arrow"),
    output:
        forms="<results>/{wiki}/_tallies/forms-{part}.arrow",
        form_keys="<results>/{wiki}/_tallies/form_keys-{part}.arrow",
        senses="<results>/{wiki}/_tallies/senses-{part}.arrow",
        cases="<results>/{wiki}/_tallies/cases-{part}.arrow",
    params:
        settings("counts"),
    resources:
        mem_mb=1200,
        runtime=10,
    run:
        call("wikimill.datasets.counts.forms:number_forms")


rule join_index:
    """Lay the parts end to end, as the dictionary that all jobs share."""
    priority: 50
    input:
        entities=each("<results>/{wiki}/_tallies/entities-{part}.arrow"),
        entity_keys=each("<results>/{wiki}/_tallies/entity_keys-{part}.arrow"),
        forms=each("<results>/{wiki}/_tallies/forms-{part}.arrow"),
        form_keys=each("<results>/{wiki}/_tallies/form_keys-{part}.arrow"),
        cases=each("<results>/{wiki}/_tallies/cases-{part}.arrow"),
    output:
        folded="<results>/{wiki}/_tallies/index/folded.npy",
    resources:
        mem_mb=1000,
        runtime=10,
    run:
        call("wikimill.datasets.counts.index:join_index")


rule count_shard:
    """Count one shard's links, forms and context words."""
    priority: 30
    input:
        pages="<results>/{wiki}/pages/{shard}.parquet",
        folded="<results>/{wiki}/_tallies/index/folded.npy",
        folds="<results>/{wiki}/_tallies/index/folds.json",
        source=whole("source"),
    output:
        pairs="<results>/{wiki}/_tallies/pairs-{shard}.arrow",
        totals="<results>/{wiki}/_tallies/totals-{shard}.arrow",
        edges="<results>/{wiki}/_tallies/edges-{shard}.arrow",
        stems="<results>/{wiki}/_tallies/stems-{shard}.arrow",
        members="<results>/{wiki}/_tallies/members-{shard}.arrow",
        words="<results>/{wiki}/_tallies/words-{shard}.npy",
    params:
        settings("tokens"),
        settings("counts"),
    resources:
        mem_mb=900,
        runtime=15,
    run:
        call("wikimill.datasets.counts.tally:count_shard")
