"""Copy one shard of text/ into Parquet."""

import gzip
import io
from functools import partial

import pyarrow as pa
import pyarrow.json

from wikimill.core import store
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.text.dataset import ANNOTATION_COLUMNS, ARTICLE_COLUMNS

_ANNOTATIONS = pa.list_(pa.struct(list(ANNOTATION_COLUMNS.items())))
_SCHEMA = pa.schema([*ARTICLE_COLUMNS.items(), ("annotations", _ANNOTATIONS)])
_ROW_GROUP_BYTES = 8 << 20


def write_twin(job: Job) -> Figures:
    [lines_file], articles = job.inputs, 0
    parsing = pyarrow.json.ParseOptions(explicit_schema=_SCHEMA, unexpected_field_behavior="error")
    with (
        gzip.open(lines_file) if lines_file.suffix == ".gz" else lines_file.open("rb") as file,
        store.parquet_writer(job.outputs[0], _SCHEMA, use_dictionary=False, write_statistics=["id"]) as writer,
    ):
        for lines in map(b"".join, iter(partial(file.readlines, _ROW_GROUP_BYTES), [])):
            # Arrow fails on a line that is longer than its block, so all the lines make one block.
            reading = pyarrow.json.ReadOptions(use_threads=False, block_size=len(lines) + 1)
            writer.write_table(table := pyarrow.json.read_json(io.BytesIO(lines), reading, parsing))
            articles += len(table)
    return {"articles": articles}
