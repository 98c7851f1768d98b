"""text/ holds each article as plain text with link offsets."""

from wikimill.job import Dataset, Step, per_shard

TEXT = Dataset(
    "text",
    steps=(Step("write_text", "wikimill.text.stage:write_text", needs=("titles", "parse"), units=per_shard),),
    headline="articles",
    settings=("text",),
)
