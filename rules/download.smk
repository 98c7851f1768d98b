"""A dump's files on a server -> download/"""


rule fetch:
    """Download one file, resuming after a break, and verify its checksum."""
    localrule: True
    priority: 50
    input:
        flow.inputs("fetch"),
    output:
        flow.receipt("fetch"),
    log:
        flow.log("fetch"),
    resources:
        mem_mb=150,
        runtime=720,
        connections=1,
    run:
        flow.run(rule, wildcards, threads, log)
