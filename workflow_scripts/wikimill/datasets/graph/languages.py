"""This job gives one shard's articles their titles in other languages."""

import os
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from wikimill.core import store
from wikimill.core.arrays import Array
from wikimill.datasets.job import Figures, Job
from wikimill.readers.titles import NO_ENTRY, find

SCHEMA = pa.schema({"source_id": pa.int64(), "source": pa.string(), "language": pa.string(), "target": pa.string()})


def write_languages(job: Job) -> Figures:
    edges = 0
    pages = pq.read_table(os.fspath(job.inputs.pages), columns=["id", "title"], use_threads=False).sort_by("id")
    ids = pages["id"].to_numpy()
    with store.parquet_writer(job.outputs.languages, SCHEMA) as writer:
        for links in _row_groups_with(job.inputs.langlinks, ids):
            places = find(ids, links["page"].to_numpy())
            if len(own := links.filter(places != NO_ENTRY)):
                sources = pages["title"].take(places[places != NO_ENTRY])
                writer.write_table(pa.table([own["page"], sources, own["language"], own["title"]], schema=SCHEMA))
                edges += len(own)
    return {"language links": edges}


def _row_groups_with(path: Path, sorted_ids: Array) -> Iterator[pa.Table]:
    """Yield the row groups that may hold the ids. The table is sorted by page id, so these are a small part of it."""
    with pq.ParquetFile(os.fspath(path)) as file:
        for group in range(file.num_row_groups):
            pages = file.metadata.row_group(group).column(0).statistics
            if np.searchsorted(sorted_ids, pages.min) < np.searchsorted(sorted_ids, pages.max, "right"):
                yield file.read_row_group(group, use_threads=False)
