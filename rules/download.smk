"""A dump's files on a server -> download/"""

from wikimill.datasets.download.dataset import DOWNLOAD

dataset(DOWNLOAD)


wildcard_constraints:
    file=r"[^./][^/]*",


rule fetch:
    """Download one file, resuming after a break, and verify its checksum."""
    localrule: True
    priority: 50
    output:
        file="<results>/{wiki}/download/{file}",
    params:
        settings("download"),
    resources:
        mem_mb=150,
        runtime=720,
        connections=1,
    run:
        call("wikimill.datasets.download.fetch:fetch")
