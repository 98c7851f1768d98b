"""This job turns one shard of pages/ into the sources that its footnotes cite."""

from collections import Counter
from functools import lru_cache
from pathlib import Path

import pyarrow as pa

from wikimill.datasets.job import Figures, Job
from wikimill.datasets.pages.stage import parser_of
from wikimill.datasets.projection import project
from wikimill.datasets.references.rows import Reference, ReferenceRows
from wikimill.datasets.text.settings import TextSettings
from wikimill.readers.parser import Parser
from wikimill.readers.settings import ParseSettings
from wikimill.readers.wikitext.templates.settings import TemplateSettings

_TYPES = {
    "page_id": pa.int64(),
    "n": pa.int32(),
    "authors": pa.list_(pa.string()),
    "places": pa.list_(pa.struct([("offset", pa.int32()), ("after", pa.string())])),
}
SCHEMA = pa.schema([(name, _TYPES.get(name, pa.string())) for name in Reference._fields])


@lru_cache(maxsize=1)
def _rows(parser: Parser, folder: Path, parse: str, templates: str, text: str) -> ReferenceRows:
    """Return a cached reader, so that a worker keeps what it has learned of citation templates between shards."""
    sections = ParseSettings.model_validate_json(parse), TemplateSettings.model_validate_json(templates)
    return ReferenceRows(parser, *sections, TextSettings.model_validate_json(text), folder)


def write_references(job: Job) -> Figures:
    models = (ParseSettings, TemplateSettings, TextSettings)
    rows = _rows(parser_of(job), job.folder, *(job.settings(model).model_dump_json(by_alias=True) for model in models))
    rows.figures = Counter({"references with a URL": 0})
    return {"references": project(job, job.outputs.references, SCHEMA, rows.columns, rows.of), **rows.figures}
