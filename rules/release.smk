"""A wiki's datasets -> manifest.json, metrics.json, README.md and report.html"""


rule manifest:
    """List a wiki's sources, settings, figures and file hashes, and write its dataset card."""
    localrule: True
    input:
        flow.datasets,
    output:
        "<results>/{wiki}/manifest.json",
        "<results>/{wiki}/metrics.json",
        "<results>/{wiki}/README.md",
    run:
        with flow.explained() as session:
            session.build(wildcards.wiki).describe()


rule report:
    """Write the page that a person opens. It holds timings, so DVC does not track it."""
    localrule: True
    input:
        "<results>/{wiki}/manifest.json",
    output:
        "<results>/{wiki}/report.html",
    run:
        with flow.explained() as session:
            session.report(wildcards.wiki)
