"""linker/ holds the entity linker and its evaluation."""

from wikimill.datasets.declaration import Dataset

LINKER = Dataset(
    "linker",
    "An entity linker's model, and its evaluation on held-out pages.",
    headline="entities",
    format='Use the model with `wikimill link FILE --wiki .`, or in Python with `wikimill.Linker.open(".")`.',
    preview_columns=("title", "form", "entity"),
    preview_file="heldout.parquet",
    sampler="wikimill.datasets.linker.sampler:sample_mentions",
    question="Does the mention refer to this entity?",
)
