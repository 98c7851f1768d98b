from wikimill import bundled


include: "rules/common.smk"


for stage in sorted(bundled.ROOT.joinpath("rules").glob("*.smk")):  # TEMPORARY
    if stage.name != "common.smk":

        include: str(stage)


rule all:
    """Every dataset of every wiki, each wiki's manifest and its report."""
    default_target: True
    input:
        flow.targets,
