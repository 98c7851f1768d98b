"""pages/, titles/, facts/ -> counts/"""


rule collect_names:
    """List one shard's anchors, articles and redirects."""
    priority: 20
    input:
        flow.inputs("collect_names"),
    output:
        flow.receipt("collect_names"),
    log:
        flow.log("collect_names"),
    resources:
        mem_mb=500,
        runtime=10,
    run:
        flow.run(rule, wildcards, threads, log)


rule index_names:
    """Number all entities and forms, and write the shared dictionary."""
    priority: 50
    input:
        flow.inputs("index_names"),
    output:
        flow.receipt("index_names"),
    log:
        flow.log("index_names"),
    threads: flow.shared_threads
    resources:
        mem_mb=2500,
        runtime=60,
    run:
        flow.run(rule, wildcards, threads, log)


rule count_shard:
    """Count one shard's links, forms and context words."""
    priority: 30
    input:
        flow.inputs("count_shard"),
    output:
        flow.receipt("count_shard"),
    log:
        flow.log("count_shard"),
    resources:
        mem_mb=900,
        runtime=15,
    run:
        flow.run(rule, wildcards, threads, log)


rule merge_links:
    """Add up the URI, pair and form counts, and write the link graph."""
    priority: 40
    input:
        flow.inputs("merge_links"),
    output:
        flow.receipt("merge_links"),
    log:
        flow.log("merge_links"),
    threads: flow.shared_threads
    resources:
        mem_mb=2500,
        runtime=60,
    run:
        flow.run(rule, wildcards, threads, log)


rule merge_tokens:
    """Add up each entity's context words."""
    priority: 50
    input:
        flow.inputs("merge_tokens"),
    output:
        flow.receipt("merge_tokens"),
    log:
        flow.log("merge_tokens"),
    threads: flow.shared_threads
    resources:
        mem_mb=2500,
        runtime=180,
    run:
        flow.run(rule, wildcards, threads, log)


rule write_triples:
    """Write the redirects, disambiguations and types that Spotlight reads."""
    input:
        flow.inputs("write_triples"),
    output:
        flow.receipt("write_triples"),
    log:
        flow.log("write_triples"),
    resources:
        mem_mb=2500,
        runtime=20,
    run:
        flow.run(rule, wildcards, threads, log)
