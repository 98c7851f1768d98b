"""articles/ holds each article as Markdown, with its metadata."""

from wikimill.datasets.declaration import Dataset

ARTICLES = Dataset(
    "articles",
    "Each article as GitHub-flavoured Markdown, with its abstract and metadata.",
    headline="articles",
    format="`holes` counts the templates that should have given words and did not: keep `holes == 0` for whole pages.",
    preview_columns=("title", "abstract", "markdown", "holes"),
)
