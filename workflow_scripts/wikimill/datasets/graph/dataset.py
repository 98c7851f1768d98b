"""graph/ holds the edges between a wiki's pages."""

from wikimill.datasets.declaration import Dataset

GRAPH = Dataset(
    "graph",
    "Links between articles, redirects, and the categories of articles and of categories.",
    headline="links",
    format="Titles have spaces, as in `articles/`, and a category's has no namespace before it. Targets are after "
    "redirects, and `target_id` is null where the dump has no such page. The rows of `categories` whose "
    "`source_namespace` is 14 are the category tree.",
)
