"""linker/ holds the entity linker and its evaluation."""

from collections.abc import Mapping

from wikimill.core.plan import Plan
from wikimill.datasets.declaration import Dataset

NETWORKS = ("ranker", "finder", "chooser")


def _networks(_plan: Plan, _: Mapping[str, str]) -> tuple[str, ...]:
    return NETWORKS


LINKER = Dataset(
    "linker",
    "An entity linker's model, and its evaluation on held-out pages.",
    headline="entities",
    format='Use the model with `wikimill link FILE --wiki .`, or in Python with `wikimill.Linker.open(".")`.',
    wildcards={"network": _networks},
    preview_columns=("title", "form", "entity"),
    preview_file="heldout.parquet",
    sampler="wikimill.datasets.linker.sampler:sample_mentions",
    question="Does the mention refer to this entity?",
)
