"""pages/, facts/ -> lists/"""


rule write_lists:
    """Write the statements in one shard's lists as RDF, with their provenance."""
    priority: 5
    input:
        flow.inputs("write_lists"),
    output:
        flow.receipt("write_lists"),
    log:
        flow.log("write_lists"),
    resources:
        mem_mb=700,
        runtime=10,
    run:
        flow.run(rule, wildcards, threads, log)


rule count_lists:
    """Count lists by page class, and rank the headings that no domain takes."""
    input:
        flow.inputs("count_lists"),
    output:
        flow.receipt("count_lists"),
    log:
        flow.log("count_lists"),
    resources:
        mem_mb=500,
        runtime=5,
    run:
        flow.run(rule, wildcards, threads, log)
