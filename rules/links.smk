"""linker/, the archives in link.files -> links/"""


rule link_archive:
    """Link the entities in one web archive."""
    input:
        flow.inputs("link_archive"),
    output:
        flow.receipt("link_archive"),
    log:
        flow.log("link_archive"),
    resources:
        mem_mb=500,
        runtime=60,
    run:
        flow.run(rule, wildcards, threads, log)
