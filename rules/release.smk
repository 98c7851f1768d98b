"""A wiki's datasets -> manifest.json, metrics.json, README.md and report.html"""


rule manifest:
    """List a wiki's sources, settings, figures and file hashes, and write its dataset card."""
    localrule: True
    input:
        flow.seals,
    output:
        flow.file("manifest.json"),
        flow.file("metrics.json"),
        flow.file("README.md"),
    run:
        flow.describe(wildcards)


rule report:
    """Write the page that a person opens. It holds timings, so DVC does not track it."""
    localrule: True
    input:
        flow.file("manifest.json"),
    output:
        flow.file("report.html"),
    run:
        flow.report(wildcards)
