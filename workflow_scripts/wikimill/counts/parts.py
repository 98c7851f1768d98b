"""The working files of counts/, which its later steps and the linker read."""

from pathlib import Path

import numpy as np
import pyarrow as pa

from wikimill import store
from wikimill.counts.arrays import Array
from wikimill.counts.columns import string_keys
from wikimill.job import Job

INDEX, PARTS = "_index", "_parts"
# In anchors.npy: a form is no anchor, an anchor on held-out pages only, or one on other pages too.
NO_ANCHOR, HELD_OUT_ANCHOR, KEPT_ANCHOR = range(3)


def draws(titles: pa.Array) -> Array:
    """Each page's lot, which depends on its title alone. The pages with the lowest are held out from the linker."""
    return (string_keys(titles) >> 2).view(np.int64)


def index_folder(job: Job) -> Path:
    return job.folder / "counts" / INDEX


def part_name(kind: str, shard: str) -> str:
    return f"{PARTS}/{kind}-{shard}.parquet"


def part_files(job: Job, kind: str) -> list[Path]:
    return [job.folder / "counts" / part_name(kind, shard) for shard in job.plan.shards]


def store_part(job: Job, kind: str, tables: list[pa.Table]) -> None:
    path = job.output(part_name(kind, job.unit))
    with store.parquet_writer(path, tables[0].schema, use_dictionary=False, write_statistics=False) as writer:
        writer.write_table(pa.concat_tables(tables))
