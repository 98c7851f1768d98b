"""titles/ holds every title, with redirects resolved and the templates' text."""

from wikimill.job import Dataset, Step

TITLES = Dataset(
    "titles",
    steps=(Step("index_titles", "wikimill.titles.build:build_titles", needs=("source",)),),
    headline="titles",
)
