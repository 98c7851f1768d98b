"""passages/ holds the articles cut into pieces for embedding."""

from pathlib import Path

from wikimill.core.plan import Plan
from wikimill.datasets.declaration import Dataset
from wikimill.datasets.passages.settings import PassageSettings


def _tokenizer_files(plan: Plan) -> list[Path]:
    file = PassageSettings.model_validate(plan.settings[PassageSettings.key]).tokenizer_file(plan.working_folder)
    return [file] if file else []


PASSAGES = Dataset(
    "passages",
    "Each article cut into pieces for embedding, with their sections, links and references.",
    headline="passages",
    format="An `id` depends on the page's id, the section and the text alone. Offsets count Unicode code points "
    "in `text`, end exclusive. `references` and `citations` hold values of `n` in `references/`, for the same "
    "`page_id`. `kind` is the page's, and `content` is text, table or infobox.",
    reads=_tokenizer_files,
    check="wikimill.datasets.passages.ruler:check_tokenizer",
    preview_columns=("title", "section", "text"),
    sampler="wikimill.datasets.passages.sampler:sample_passages",
    question="Does this passage say what its section of the page says, and is it cut where a reader would cut it?",
)
