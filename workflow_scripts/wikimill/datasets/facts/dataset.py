"""facts/ holds each article's kind, DBpedia classes, Wikidata item and creators."""

from wikimill.datasets.declaration import Dataset

FACTS = Dataset(
    "facts",
    "Each article's kind, DBpedia classes and creators.",
    headline="articles",
    role="stage",
    preview_columns=("id", "title", "classes", "infoboxes"),
)
