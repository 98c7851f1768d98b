"""source/ and titles/ -> pages/"""


rule parse:
    """Parse one shard into the page model."""
    priority: 30
    input:
        flow.inputs("parse"),
    output:
        flow.receipt("parse"),
    log:
        flow.log("parse"),
    resources:
        mem_mb=600,
        runtime=20,
    run:
        flow.run(rule, wildcards, threads, log)


rule list_problems:
    """List the pages that failed and the templates that left holes."""
    input:
        flow.inputs("list_problems"),
    output:
        flow.receipt("list_problems"),
    log:
        flow.log("list_problems"),
    resources:
        mem_mb=400,
        runtime=5,
    run:
        flow.run(rule, wildcards, threads, log)
