"""source/ -> titles/"""


rule index_titles:
    """Index every title and template, and follow redirects to their end."""
    priority: 50
    input:
        flow.inputs("index_titles"),
    output:
        flow.receipt("index_titles"),
    log:
        flow.log("index_titles"),
    resources:
        mem_mb=1000,
        runtime=20,
    run:
        flow.run(rule, wildcards, threads, log)
