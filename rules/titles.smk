"""source/ -> titles/"""

from wikimill.datasets.titles.dataset import TITLES

dataset(TITLES)


rule index_titles:
    """Index every title and template, and follow redirects to their end."""
    priority: 50
    input:
        source=whole("source"),
    output:
        site="<results>/{wiki}/titles/site.json",
        title_keys="<results>/{wiki}/titles/keys.npy",
        strings="<results>/{wiki}/titles/strings.bin",
    resources:
        mem_mb=1000,
        runtime=20,
    run:
        call("wikimill.datasets.titles.build:build_titles")
