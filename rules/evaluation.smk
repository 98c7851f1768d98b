"""text/, tables/, lists/ and linker/, whichever are built, and the user's verdicts -> evaluation/"""


rule evaluate:
    """Draw a sample of each dataset, write it as a sheet, and score it by the verdicts so far."""
    input:
        flow.inputs("evaluate"),
    output:
        flow.receipt("evaluate"),
    log:
        flow.log("evaluate"),
    resources:
        mem_mb=400,
        runtime=30,
    run:
        flow.run(rule, wildcards, threads, log)
