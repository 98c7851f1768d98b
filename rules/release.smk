"""A wiki's datasets -> manifest.json, metrics.json, README.md and report.html"""


rule manifest:
    """List a wiki's sources, settings, figures and file hashes, and write its dataset card."""
    localrule: True
    input:
        datasets=flow.datasets,
    output:
        manifest="<results>/{wiki}/manifest.json",
        metrics="<results>/{wiki}/metrics.json",
        card="<results>/{wiki}/README.md",
    run:
        with flow.explained() as session:
            session.build(wildcards.wiki).describe()


rule report:
    """Write the page that a person opens. It holds timings, so DVC does not track it."""
    localrule: True
    input:
        manifest="<results>/{wiki}/manifest.json",
    output:
        report="<results>/{wiki}/report.html",
    run:
        with flow.explained() as session:
            session.report(wildcards.wiki)
