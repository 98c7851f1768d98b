# Written by `wikimill init` from the workflow's rules: do not edit it. The release is defined in wikimill.yaml.
#
# `plan` always runs, and is quick. It writes a key for each dataset: a digest of its source, settings and code.
# A stage runs when its key changes, and then only does the jobs that Snakemake has not done already.
vars:
- wikimill.yaml:wikis
stages:
  plan:
    foreach: ${wikis}
    do:
      cmd: wikimill plan ${item}
      always_changed: true
      outs:
      - results/${item}/origin.json:
          cache: false
          persist: true
      - results/${item}/params.json:
          cache: false
          persist: true
      - results/${item}/.keys:
          persist: true
  source:
    foreach: ${wikis}
    do:
      cmd: wikimill run ${item} --only download,source
      deps:
      - results/${item}/.keys/source
      outs:
      - results/${item}/download:
          persist: true
      - results/${item}/source:
          persist: true
  titles:
    foreach: ${wikis}
    do:
      cmd: wikimill run ${item} --only titles
      deps:
      - results/${item}/.keys/titles
      - results/${item}/source
      outs:
      - results/${item}/titles:
          persist: true
  pages:
    foreach: ${wikis}
    do:
      cmd: wikimill run ${item} --only pages
      deps:
      - results/${item}/.keys/pages
      - results/${item}/source
      - results/${item}/titles
      outs:
      - results/${item}/pages:
          persist: true
  text:
    foreach: ${wikis}
    do:
      cmd: wikimill run ${item} --only text
      deps:
      - results/${item}/.keys/text
      - results/${item}/titles
      - results/${item}/pages
      outs:
      - results/${item}/text:
          persist: true
  text_parquet:
    foreach: ${wikis}
    do:
      cmd: wikimill run ${item} --only text_parquet
      deps:
      - results/${item}/.keys/text_parquet
      - results/${item}/text
      outs:
      - results/${item}/text_parquet:
          persist: true
  tables:
    foreach: ${wikis}
    do:
      cmd: wikimill run ${item} --only tables
      deps:
      - results/${item}/.keys/tables
      - results/${item}/titles
      - results/${item}/pages
      outs:
      - results/${item}/tables:
          persist: true
  articles:
    foreach: ${wikis}
    do:
      cmd: wikimill run ${item} --only articles
      deps:
      - results/${item}/.keys/articles
      - results/${item}/titles
      - results/${item}/pages
      outs:
      - results/${item}/articles:
          persist: true
  passages:
    foreach: ${wikis}
    do:
      cmd: wikimill run ${item} --only passages
      deps:
      - results/${item}/.keys/passages
      - results/${item}/titles
      - results/${item}/pages
      outs:
      - results/${item}/passages:
          persist: true
  references:
    foreach: ${wikis}
    do:
      cmd: wikimill run ${item} --only references
      deps:
      - results/${item}/.keys/references
      - results/${item}/source
      - results/${item}/titles
      - results/${item}/pages
      outs:
      - results/${item}/references:
          persist: true
  infoboxes:
    foreach: ${wikis}
    do:
      cmd: wikimill run ${item} --only infoboxes
      deps:
      - results/${item}/.keys/infoboxes
      - results/${item}/source
      - results/${item}/titles
      - results/${item}/pages
      outs:
      - results/${item}/infoboxes:
          persist: true
  graph:
    foreach: ${wikis}
    do:
      cmd: wikimill run ${item} --only graph
      deps:
      - results/${item}/.keys/graph
      - results/${item}/source
      - results/${item}/titles
      - results/${item}/pages
      outs:
      - results/${item}/graph:
          persist: true
  facts:
    foreach: ${wikis}
    do:
      cmd: wikimill run ${item} --only facts
      deps:
      - results/${item}/.keys/facts
      - results/${item}/pages
      outs:
      - results/${item}/facts:
          persist: true
  lists:
    foreach: ${wikis}
    do:
      cmd: wikimill run ${item} --only lists
      deps:
      - results/${item}/.keys/lists
      - results/${item}/titles
      - results/${item}/pages
      - results/${item}/facts
      outs:
      - results/${item}/lists:
          persist: true
  rdf:
    foreach: ${wikis}
    do:
      cmd: wikimill run ${item} --only rdf
      deps:
      - results/${item}/.keys/rdf
      - results/${item}/pages
      - results/${item}/infoboxes
      - results/${item}/graph
      - results/${item}/facts
      outs:
      - results/${item}/rdf:
          persist: true
  counts:
    foreach: ${wikis}
    do:
      cmd: wikimill run ${item} --only counts
      deps:
      - results/${item}/.keys/counts
      - results/${item}/source
      - results/${item}/titles
      - results/${item}/pages
      - results/${item}/facts
      outs:
      - results/${item}/counts:
          persist: true
  linker:
    foreach: ${wikis}
    do:
      cmd: wikimill run ${item} --only linker
      deps:
      - results/${item}/.keys/linker
      - results/${item}/source
      - results/${item}/titles
      - results/${item}/pages
      - results/${item}/facts
      - results/${item}/counts
      outs:
      - results/${item}/linker:
          persist: true
  links:
    foreach: ${wikis}
    do:
      cmd: wikimill run ${item} --only links
      deps:
      - results/${item}/.keys/links
      - results/${item}/linker
      outs:
      - results/${item}/links:
          persist: true
  evaluation:
    foreach: ${wikis}
    do:
      cmd: wikimill run ${item} --only evaluation
      deps:
      - results/${item}/.keys/evaluation
      - results/${item}/source
      - results/${item}/titles
      - results/${item}/pages
      - results/${item}/text
      - results/${item}/tables
      - results/${item}/passages
      - results/${item}/lists
      - results/${item}/linker
      outs:
      - results/${item}/evaluation:
          persist: true
  release:
    foreach: ${wikis}
    do:
      cmd: wikimill run ${item}
      deps:
      - results/${item}/source
      - results/${item}/titles
      - results/${item}/pages
      - results/${item}/text
      - results/${item}/text_parquet
      - results/${item}/tables
      - results/${item}/articles
      - results/${item}/passages
      - results/${item}/references
      - results/${item}/infoboxes
      - results/${item}/graph
      - results/${item}/facts
      - results/${item}/lists
      - results/${item}/rdf
      - results/${item}/counts
      - results/${item}/linker
      - results/${item}/links
      - results/${item}/evaluation
      params:
      - results/${item}/params.json: null
      outs:
      - results/${item}/manifest.json:
          cache: false
          persist: true
      - results/${item}/README.md:
          cache: false
          persist: true
      metrics:
      - results/${item}/metrics.json:
          cache: false
          persist: true
