"""source/ and titles/ -> pages/"""

from wikimill.datasets.pages.dataset import PAGES

dataset(PAGES)

# The rules that leave appendices out take this input. It names no file where the language's own headings are used.
learned_appendices = each("<results>/{wiki}/pages/{learned}")


rule survey_categories:
    """For a subset by category: find the categories of all of one shard's pages."""
    priority: 30
    input:
        articles="<results>/{wiki}/source/articles-{categorised}.parquet",
        titles=whole("titles"),
    output:
        edges="<results>/{wiki}/pages/_survey/categories-{categorised}.parquet",
    params:
        settings("parse"),
        settings("templates"),
    resources:
        mem_mb=600,
        runtime=20,
    run:
        call("wikimill.datasets.pages.survey:survey_categories")


rule survey_headings:
    """For a subset in a language that names no appendices: tally one shard's headings, as a whole build would."""
    priority: 30
    input:
        articles="<results>/{wiki}/source/articles-{tallied}.parquet",
        titles=whole("titles"),
    output:
        tally="<results>/{wiki}/pages/_survey/headings-{tallied}.json",
    params:
        settings("parse"),
        settings("templates"),
    resources:
        mem_mb=600,
        runtime=10,
    run:
        call("wikimill.datasets.pages.survey:survey_headings")


rule choose_articles:
    """For a trial or a subset: list the articles to parse, and the titles that were not found."""
    priority: 50
    input:
        source=whole("source"),
        titles=whole("titles"),
        surveys=each("<results>/{wiki}/pages/_survey/categories-{categorised}.parquet"),
    output:
        chosen="<results>/{wiki}/pages/_choice/{chosen}.parquet",
    resources:
        mem_mb=600,
        runtime=20,
    run:
        call("wikimill.datasets.pages.choice:choose_articles")


rule parse:
    """Parse one shard into the page model."""
    priority: 30
    input:
        articles="<results>/{wiki}/source/articles-{shard}.parquet",
        titles=whole("titles"),
        chosen=each("<results>/{wiki}/pages/_choice/{chosen}.parquet"),
    output:
        pages="<results>/{wiki}/pages/{shard}.parquet",
        problems="<results>/{wiki}/pages/_problems/{shard}.json",
        headings="<results>/{wiki}/pages/_headings/{shard}.json",
    params:
        settings("parse"),
        settings("templates"),
    resources:
        mem_mb=600,
        runtime=20,
    run:
        call("wikimill.datasets.pages.stage:parse_shard")


rule learn_appendices:
    """Find the wiki's appendix headings in the shards' small tallies."""
    priority: 50
    input:
        headings=each("<results>/{wiki}/pages/_headings/{shard}.json"),
        surveys=each("<results>/{wiki}/pages/_survey/headings-{tallied}.json"),
    output:
        appendices="<results>/{wiki}/pages/_appendices.json",
    resources:
        mem_mb=200,
        runtime=5,
    run:
        call("wikimill.datasets.pages.appendices:learn_appendices")


rule list_problems:
    """List the pages that failed and the templates that left holes."""
    priority: 50
    input:
        problems=each("<results>/{wiki}/pages/_problems/{shard}.json"),
        appendices="<results>/{wiki}/pages/_appendices.json",
    output:
        failed="<results>/{wiki}/pages/_failed_pages.csv",
        unresolved="<results>/{wiki}/pages/_unresolved_templates.csv",
    resources:
        mem_mb=400,
        runtime=5,
    run:
        call("wikimill.datasets.pages.problems:list_problems")
