"""text/ holds each article as plain text with link offsets."""

from collections.abc import Mapping

from wikimill.core.plan import Plan
from wikimill.datasets.declaration import Dataset
from wikimill.datasets.pages.dataset import APPENDICES_FILE

# These give each column's Arrow type. An article's last column, `annotations`, is a list of annotation records.
ARTICLE_COLUMNS = {"id": "int64", "revision": "int64", **dict.fromkeys(("kind", "url", "title", "text"), "string")}
ANNOTATION_COLUMNS = {"from": "int64", "to": "int64", **dict.fromkeys(("label", "id", "via"), "string")}


def _ending(plan: Plan, _: Mapping[str, str]) -> list[str]:
    return ["jsonl.gz" if plan.settings["text"]["gzip"] else "jsonl"]


def _learned(plan: Plan, _: Mapping[str, str]) -> list[str]:
    """Name the file of learned appendix headings, but only for a language that lists none and so must wait for it."""
    return [] if any(plan.settings["text"]["appendix_headings"].values()) else [APPENDICES_FILE]


TEXT = Dataset(
    "text",
    "Each article as plain text, with the offsets of its links.",
    headline="articles",
    format="One JSON object a line. `from` and `to` count Unicode code points in `text`, end exclusive. An "
    "annotation's `id` is its target's title after redirects, and `via` the title as linked.",
    wildcards={"jsonl": _ending, "learned": _learned},
    preview="wikimill.datasets.text.description:preview",
    loading="wikimill.datasets.text.description:loading",
    sampler="wikimill.datasets.text.sampler:sample_paragraphs",
    question="Is this the paragraph as a reader of the page sees it, with no word lost and no markup left?",
)
TEXT_PARQUET = Dataset(
    "text_parquet",
    "The rows of text/, as Parquet.",
    headline="articles",
    twin_of=TEXT.name,
    preview_columns=("id", "title", "text"),
)
