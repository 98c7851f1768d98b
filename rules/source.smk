"""A dump's files -> source/"""


rule ingest:
    """Read one piece of a dump into shards of articles, redirects and templates."""
    input:
        flow.inputs("ingest"),
    output:
        flow.receipt("ingest"),
    log:
        flow.log("ingest"),
    resources:
        mem_mb=400,
        runtime=60,
    run:
        flow.run(rule, wildcards, threads, log)


rule ingest_page_props:
    """Read Wikidata ids and disambiguation marks."""
    input:
        flow.inputs("ingest_page_props"),
    output:
        flow.receipt("ingest_page_props"),
    log:
        flow.log("ingest_page_props"),
    resources:
        mem_mb=300,
        runtime=30,
    run:
        flow.run(rule, wildcards, threads, log)
