"""The working files of counts/, which its later steps and the linker read."""

from enum import IntEnum
from pathlib import Path

import numpy as np
import pyarrow as pa

from wikimill.core import store
from wikimill.core.files import read_json
from wikimill.datasets.job import Job
from wikimill.lexicon.arrays import Array
from wikimill.lexicon.columns import string_keys

INDEX, PARTS = "_index", "_parts"
FOLDS_FILE = "folds.json"
# In anchors.npy: a form is no anchor, an anchor on held-out pages only, or one on other pages too.
NO_ANCHOR, HELD_OUT_ANCHOR, KEPT_ANCHOR = range(3)


class Fold(IntEnum):
    """Each page is in one. Whatever several pages attest has the lowest of their folds."""

    KEPT = 0
    TRAINING = 1
    TEST = 2


def folds_of(job: Job, titles: pa.Array) -> Array:
    ends, lots = read_json(index_folder(job) / FOLDS_FILE), draws(titles)
    return (lots <= ends["training"]).astype(np.int8) + (lots <= ends["test"])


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
    options = {"compression": store.QUICK, "use_dictionary": False, "write_statistics": False}
    with store.parquet_writer(path, tables[0].schema, **options) as writer:
        writer.write_table(pa.concat_tables(tables))
