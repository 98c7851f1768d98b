"""pages/ -> facts/"""


rule gather_facts:
    """Find the classes and creators of one shard's articles."""
    priority: 20
    input:
        flow.inputs("gather_facts"),
    output:
        flow.receipt("gather_facts"),
    log:
        flow.log("gather_facts"),
    resources:
        mem_mb=400,
        runtime=10,
    run:
        flow.run(rule, wildcards, threads, log)


rule index_facts:
    """Index classes by page, and works by title and creator, for other jobs to map from disk."""
    priority: 50
    input:
        flow.inputs("index_facts"),
    output:
        flow.receipt("index_facts"),
    log:
        flow.log("index_facts"),
    resources:
        mem_mb=800,
        runtime=15,
    run:
        flow.run(rule, wildcards, threads, log)
