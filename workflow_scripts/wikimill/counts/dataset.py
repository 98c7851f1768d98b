"""counts/ holds link statistics for DBpedia Spotlight, and their Parquet twins."""

from wikimill.job import Dataset, Step, per_shard

COUNTS = Dataset(
    "counts",
    steps=(
        Step("collect_names", "wikimill.counts.names:collect_names", needs=("titles", "parse"), units=per_shard),
        Step("index_names", "wikimill.counts.index:index_names", needs=("collect_names",)),
        Step("count_shard", "wikimill.counts.tally:count_shard", needs=("index_names",), units=per_shard),
        Step("merge_links", "wikimill.counts.merge:merge_links", needs=("count_shard",)),
        Step("merge_tokens", "wikimill.counts.contexts:merge_tokens", needs=("count_shard",)),
        Step("write_triples", "wikimill.counts.triples:write_triples", needs=("count_shard", "facts")),
    ),
    headline="pairs",
    settings=("tokens", "counts"),
)
