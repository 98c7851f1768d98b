"""linker/, the archives in link.files -> links/"""

from wikimill.datasets.links.dataset import LINKS

dataset(LINKS)


wildcard_constraints:
    archive=r"\d+-[^/]+",


rule link_archive:
    """Link the entities in one web archive."""
    input:
        linker=whole("linker"),
    output:
        links="<results>/{wiki}/links/{archive}",
    params:
        settings("link"),
    resources:
        mem_mb=500,
        runtime=60,
    run:
        call("wikimill.datasets.links.stage:link_archive")
