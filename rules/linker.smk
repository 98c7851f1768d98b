"""counts/, pages/ -> linker/"""


rule build_model:
    """Write the linker's statistics from the counts of all pages."""
    input:
        flow.inputs("build_model"),
    output:
        flow.receipt("build_model"),
    log:
        flow.log("build_model"),
    resources:
        mem_mb=2500,
        runtime=60,
    run:
        flow.run(rule, wildcards, threads, log)


rule train_linker:
    """Learn the ranking and test it, on pages held out from the statistics."""
    input:
        flow.inputs("train_linker"),
    output:
        flow.receipt("train_linker"),
    log:
        flow.log("train_linker"),
    resources:
        mem_mb=2500,
        runtime=60,
    run:
        flow.run(rule, wildcards, threads, log)
