"""counts/ holds link statistics for DBpedia Spotlight, and their Parquet twins."""

from wikimill.datasets.declaration import Dataset

COUNTS = Dataset(
    "counts",
    "Link statistics, as DBpedia Spotlight's model builder reads them and as Parquet.",
    headline="pairs",
    format="Spotlight's files are tab-separated UTF-8 with no header: `uriCounts` (URI, count), `pairCounts` (form, "
    "URI, count), `sfAndTotalCounts` (form, annotated, total) and `tokenCounts` (URI, tokens with their counts).",
    preview_file="pairs.parquet",
)
