"""pages/ -> tables/"""


rule write_tables:
    """Write one shard's tables as a zip of CSV files, and as Parquet."""
    input:
        flow.inputs("write_tables"),
    output:
        flow.receipt("write_tables"),
    log:
        flow.log("write_tables"),
    resources:
        mem_mb=600,
        runtime=10,
    run:
        flow.run(rule, wildcards, threads, log)
