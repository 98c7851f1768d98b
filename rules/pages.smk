"""source/ and titles/ -> pages/"""

from wikimill.datasets.pages.dataset import PAGES

dataset(PAGES)


rule parse:
    """Parse one shard into the page model."""
    priority: 30
    input:
        "<results>/{wiki}/source/articles-{shard}.parquet",
        whole("titles"),
    output:
        "<results>/{wiki}/pages/{shard}.parquet",
        "<results>/{wiki}/pages/_problems/{shard}.json",
    params:
        settings("parse"),
        settings("templates"),
    resources:
        mem_mb=600,
        runtime=20,
    run:
        call("wikimill.datasets.pages.stage:parse_shard")


rule list_problems:
    """List the pages that failed and the templates that left holes."""
    input:
        each("<results>/{wiki}/pages/_problems/{shard}.json"),
    output:
        "<results>/{wiki}/pages/_failed_pages.csv",
        "<results>/{wiki}/pages/_unresolved_templates.csv",
    resources:
        mem_mb=400,
        runtime=5,
    run:
        call("wikimill.datasets.pages.problems:list_problems")
