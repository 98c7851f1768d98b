"""Copy one shard of text/ into Parquet."""

import gzip
from functools import partial

import orjson
import pyarrow as pa

from wikimill.core import store
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.text.dataset import ANNOTATION_COLUMNS, ARTICLE_COLUMNS

_ANNOTATIONS = pa.list_(pa.struct(list(ANNOTATION_COLUMNS.items())))
_SCHEMA = pa.schema([*ARTICLE_COLUMNS.items(), ("annotations", _ANNOTATIONS)])
_ROW_GROUP_BYTES = 8 << 20


def write_twin(job: Job) -> Figures:
    [lines_file], articles = job.inputs.lines, 0
    with (
        gzip.open(lines_file) if lines_file.suffix == ".gz" else lines_file.open("rb") as file,
        store.parquet_writer(job.outputs.table, _SCHEMA, use_dictionary=False, write_statistics=["id"]) as writer,
    ):
        for lines in iter(partial(file.readlines, _ROW_GROUP_BYTES), []):
            # Arrow's own JSON reader refuses a line of more than a megabyte, which a long article can be.
            writer.write_table(pa.Table.from_pylist(list(map(orjson.loads, lines)), _SCHEMA))
            articles += len(lines)
    return {"articles": articles}
