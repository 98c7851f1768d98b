"""lists/ holds the statements in articles' lists as RDF, and where each came from."""

from collections.abc import Mapping

from wikimill.core.plan import Plan
from wikimill.datasets.declaration import Dataset

CLASSES_FILE = "_classes.csv"
UNMAPPED_FILE = "_unmapped_headings.csv"
SUFFIXES = {"turtle": "ttl", "ntriples": "nt"}


def _ending(plan: Plan, _: Mapping[str, str]) -> list[str]:
    return [SUFFIXES[plan.settings["lists"]["format"]]]


LISTS = Dataset(
    "lists",
    "DBpedia statements from lists and tables, such as works, awards, casts and offices, with the origin of each.",
    headline="statements",
    format="The RDF files hold the statements, and the Parquet has one row for each, with its page and source item.",
    wildcards={"rdf": _ending},
    preview_columns=("page", "item", "claim"),
    sampler="wikimill.datasets.lists.sampler:sample_statements",
    question="Is this true by the page's own list, and does it name the right things?",
)
