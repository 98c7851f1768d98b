"""lists/ holds the statements in articles' lists as RDF, and where each came from."""

from wikimill.job import Dataset, Step, per_shard

CLASSES_FILE = "_classes.csv"
UNMAPPED_FILE = "_unmapped_headings.csv"

LISTS = Dataset(
    "lists",
    steps=(
        Step("write_lists", "wikimill.lists.stage:write_lists", needs=("titles", "parse", "facts"), units=per_shard),
        Step("count_lists", "wikimill.lists.coverage:count_lists", needs=("write_lists",)),
    ),
    headline="statements",
    settings=("lists",),
)
