"""counts/, pages/ -> linker/"""


rule build_model:
    """Write the linker's statistics from the counts of all pages."""
    priority: 40
    input:
        flow.inputs("build_model"),
    output:
        flow.receipt("build_model"),
    log:
        flow.log("build_model"),
    threads: flow.shared_threads
    resources:
        mem_mb=2500,
        runtime=60,
    run:
        flow.run(rule, wildcards, threads, log)


rule train_linker:
    """Learn the ranking and test it, on pages held out from the statistics."""
    priority: 50
    input:
        flow.inputs("train_linker"),
    output:
        flow.receipt("train_linker"),
    log:
        flow.log("train_linker"),
    threads: flow.shared_threads
    resources:
        mem_mb=2500,
        runtime=60,
    run:
        flow.run(rule, wildcards, threads, log)
