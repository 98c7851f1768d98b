"""pages/ -> text/"""


rule write_text:
    """Write one shard as plain text with link offsets."""
    priority: 10
    input:
        flow.inputs("write_text"),
    output:
        flow.receipt("write_text"),
    log:
        flow.log("write_text"),
    resources:
        mem_mb=500,
        runtime=10,
    run:
        flow.run(rule, wildcards, threads, log)
