"""passages/ holds the articles cut into pieces for embedding."""

from wikimill.datasets.declaration import Dataset

PASSAGES = Dataset(
    "passages",
    "Each article cut into pieces for embedding, with their sections, links and references.",
    headline="passages",
    format="An `id` depends on the page's id, the section and the text alone. Link offsets count Unicode code points "
    "in `text`, end exclusive. `references` holds values of `n` in `references/`, for the same `page_id`.",
    preview_columns=("title", "section", "text"),
    sampler="wikimill.datasets.passages.sampler:sample_passages",
    question="Does this passage say what its section of the page says, and is it cut where a reader would cut it?",
)
