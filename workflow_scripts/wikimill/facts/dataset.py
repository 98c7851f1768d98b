"""facts/ holds each article's kind, DBpedia classes, Wikidata item and creators."""

from wikimill.job import Dataset, Step, per_shard

FACTS = Dataset(
    "facts",
    steps=(
        Step("gather_facts", "wikimill.facts.stage:gather_facts", needs=("parse",), units=per_shard),
        Step("index_facts", "wikimill.facts.stage:index_facts", needs=("gather_facts",)),
    ),
    headline="articles",
    settings=("facts",),
)
