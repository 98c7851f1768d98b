# Snakemake reads this by itself whenever it runs the Snakefile.

# A rule only hands its job to a worker process, so it needs no process of its own.
force-use-threads: true
scheduler: greedy
scheduler-subsample: 100 # each choice looks at the files of every job that it considers

# Receipts say what is up to date, and are written last and whole. So Snakemake's own records are not needed,
# and a killed run resumes by itself. wikimill locks each wiki's folder.
rerun-triggers: [mtime]
drop-metadata: true
ignore-incomplete: true
nolock: true
