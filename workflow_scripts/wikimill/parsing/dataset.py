"""pages/ holds every article in the page model."""

from wikimill.job import Dataset, Step, per_shard

# Parquet readers pass over names that begin with an underscore, so pages/ still opens as one table.
FAILED_FILE = "_failed_pages.csv"
UNRESOLVED_FILE = "_unresolved_templates.csv"

PAGES = Dataset(
    "pages",
    steps=(
        Step("parse", "wikimill.parsing.stage:parse_shard", needs=("source", "titles"), units=per_shard),
        Step("list_problems", "wikimill.parsing.problems:list_problems", needs=("parse",)),
    ),
    headline="pages",
    settings=("parse", "templates"),
)
