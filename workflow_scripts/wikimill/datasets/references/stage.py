"""The references job: one shard of pages/ into the sources that its footnotes cite."""

import pyarrow as pa

from wikimill.datasets.job import Figures, Job
from wikimill.datasets.pages.stage import parser_of
from wikimill.datasets.projection import project
from wikimill.datasets.references.rows import Reference, ReferenceRows
from wikimill.datasets.text.settings import TextSettings
from wikimill.readers.settings import ParseSettings
from wikimill.readers.wikitext.templates.settings import TemplateSettings

_TYPES = {
    "page_id": pa.int64(),
    "n": pa.int32(),
    "authors": pa.list_(pa.string()),
    "places": pa.list_(pa.struct([("offset", pa.int32()), ("after", pa.string())])),
}
SCHEMA = pa.schema([(name, _TYPES.get(name, pa.string())) for name in Reference._fields])


def write_references(job: Job) -> Figures:
    parse, templates = job.settings(ParseSettings), job.settings(TemplateSettings)
    # The parser is the worker's, with its modules loaded. What is learned is this job's, so its bytes never vary.
    rows = ReferenceRows(parser_of(job), parse, templates, job.settings(TextSettings), job.folder)
    return {"references": project(job, job.outputs[0], SCHEMA, rows.columns, rows.of), **rows.figures}
