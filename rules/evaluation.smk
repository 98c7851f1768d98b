"""text/, tables/, lists/ and linker/, whichever are built, and the user's verdicts -> evaluation/"""


rule draw_samples:
    """Draw the samples of one dataset."""
    priority: 15
    input:
        flow.inputs("draw_samples"),
    output:
        flow.receipt("draw_samples"),
    log:
        flow.log("draw_samples"),
    resources:
        mem_mb=600,
        runtime=30,
    run:
        flow.run(rule, wildcards, threads, log)


rule evaluate:
    """Write each sample as a sheet, and score it by the verdicts so far."""
    input:
        flow.inputs("evaluate"),
    output:
        flow.receipt("evaluate"),
    log:
        flow.log("evaluate"),
    resources:
        mem_mb=500,
        runtime=5,
    run:
        flow.run(rule, wildcards, threads, log)
