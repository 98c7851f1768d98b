"""graph/ holds the edges between a wiki's pages."""

from collections.abc import Mapping

from wikimill.core.plan import Plan
from wikimill.datasets.declaration import Dataset


def shards_with_langlinks(plan: Plan, _: Mapping[str, str]) -> list[str]:
    """Return every shard if the dump came with language links, and otherwise none.

    If the dump is gone and source/ stands in for it, the links are there only if an earlier run needed them.
    """
    has_table = "language links" in plan.kept_source["figures"] if plan.kept_source else plan.origin.langlinks
    return plan.shards if has_table else []


GRAPH = Dataset(
    "graph",
    "Links between articles, redirects, the categories of articles and of categories, and links between languages.",
    headline="links",
    format="Titles have spaces, as in `articles/`, and a category's has no namespace before it. Targets are after "
    "redirects, and `target_id` is null where the dump has no such page. The rows of `categories` whose "
    "`source_namespace` is 14 are the category tree. `languages` is there if the dump came with langlinks.",
    wildcards={"linked_shard": shards_with_langlinks},
)
