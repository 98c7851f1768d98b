"""Write the files of counts/ by laying their sorted parts end to end."""

import shutil
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from wikimill.core import store
from wikimill.core.files import atomic
from wikimill.datasets.counts.contexts import TOKEN_ENCODING
from wikimill.datasets.job import Figures, Job
from wikimill.lexicon.columns import lines_writer
from wikimill.lexicon.settings import TokenSettings
from wikimill.lexicon.words import WordRules


def join_parts(job: Job) -> Figures:
    """Make each output of the rule from the inputs that have the same name."""
    for name, path in vars(job.outputs).items():
        (_join_parquet if path.suffix == ".parquet" else _join_text)(getattr(job.inputs, name), path)
    return {}


def _join_text(parts: list[Path], path: Path) -> None:
    with atomic(path) as partial, partial.open("wb") as joined:
        for part in parts:
            with part.open("rb") as file:
                shutil.copyfileobj(file, joined)


def _join_parquet(parts: list[Path], path: Path) -> None:
    schema = pq.read_schema(parts[0])
    encoding = TOKEN_ENCODING if "tokens" in schema.names else {"use_dictionary": False}
    with store.parquet_writer(path, schema, **encoding) as writer:
        for part in parts:
            for group in store.row_groups(part):
                writer.write_table(group)


def write_stop_words(job: Job) -> Figures:
    stop_words = WordRules.configured(job.settings(TokenSettings), job.site.language).stop_words
    with lines_writer(job.outputs.stop_words) as write_lines:
        write_lines(pa.array(stop_words, pa.string()))
    return {}
