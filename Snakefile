include: "rules/common.smk"
include: "rules/download.smk"
include: "rules/source.smk"
include: "rules/titles.smk"
include: "rules/pages.smk"
include: "rules/text.smk"
include: "rules/tables.smk"
include: "rules/articles.smk"
include: "rules/passages.smk"
include: "rules/references.smk"
include: "rules/infoboxes.smk"
include: "rules/graph.smk"
include: "rules/facts.smk"
include: "rules/lists.smk"
include: "rules/rdf.smk"
include: "rules/tallies.smk"
include: "rules/counts.smk"
include: "rules/linker.smk"
include: "rules/links.smk"
include: "rules/evaluation.smk"
include: "rules/release.smk"


for rule_file in flow.custom_rules:

    include: rule_file


rule all:
    """Every dataset of every wiki, each wiki's manifest and its report."""
    default_target: True
    input:
        flow.targets,
