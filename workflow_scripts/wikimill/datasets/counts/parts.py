"""Divide the wiki's names among the jobs that add up its counts.

Each such job has one part, which is a range of the alphabet. The parts' sorted results can therefore be laid end to end
to give one sorted file. Titles and forms are numbered in the same order, so a part is also a range of numbers.
"""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from functools import lru_cache
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wikimill.core import shuffle, store
from wikimill.core.arrays import Array, load, offsets_of
from wikimill.core.database import Database, open_database
from wikimill.datasets.counts.dataset import part_names
from wikimill.datasets.job import Job
from wikimill.readers.dumps.records import ARTICLES

# These values of anchors.npy say that a form is no anchor, an anchor only on held-out pages, or one on other pages too.
NO_ANCHOR, HELD_OUT_ANCHOR, KEPT_ANCHOR = range(3)
_SAMPLED_SHARDS = 4
_BEGINNING = np.dtype("S24")  # Only the first bytes of a name decide its part.


def own_share(job: Job, count: int) -> range:
    """Return this part's share of `count` things that are divided evenly."""
    parts, part = len(part_names(job.plan)), int(job.unit)
    return range(count * part // parts, count * (part + 1) // parts)


def own_files(job: Job, files: list[Path]) -> list[Path]:
    """Return this part's share of the files."""
    return [files[number] for number in own_share(job, len(files))]


def sent_to(job: Job, files: list[Path]) -> Iterator[pa.RecordBatch]:
    """Yield the rows that each file holds for this job's part."""
    return shuffle.received(files, int(job.unit))


def database_of(job: Job, **tables: Iterable[pa.RecordBatch]) -> AbstractContextManager[Database]:
    """Open a database that spills beside the job's first output, which is always a working file."""
    return open_database(job.outputs[0].parent, **tables)


def first_numbers(files: list[Path]) -> Array:
    """Return the number of each file's first row when they are laid end to end, followed by the number of all rows."""
    return offsets_of(np.array(list(map(shuffle.row_count, files))))


def part_starts(numbering: Path, numbered: str) -> Array:
    """Return the number of each part's first item of `entities` or `forms`, followed by the number of all items."""
    return load(numbering / f"{numbered}-starts.npy")


def scatter_by_name(job: Job, path: Path, columns: shuffle.Columns, names: pa.Array, spelling: str) -> None:
    """Send each row to the part of its name. `spelling` says whether the names are `titles`, `forms` or `words`."""
    if (count := len(part_names(job.plan))) == 1:
        shuffle.keep(path, columns)
        return
    shards = job.plan.shards[:: -(-len(job.plan.shards) // _SAMPLED_SHARDS)]
    files = tuple(job.inputs.source / f"{ARTICLES}-{shard}.parquet" for shard in shards)
    shuffle.scatter(path, columns, _beginnings(names), _first_names(files, count, job.plan.keys["source"])[spelling])


def _beginnings(names: pa.Array) -> Array:
    return np.array(store.to_python(names.cast(pa.binary())), _BEGINNING)


@lru_cache(maxsize=1)
def _first_names(files: tuple[Path, ...], count: int, _source_key: str) -> dict[str, Array]:
    """Return the first name of each part, for each spelling, from a sample of the wiki's titles.

    Every job takes the same sample and finds the same bounds, so no job has to wait for another to choose them.
    """
    chunks = [chunk for file in files for table in store.row_groups(file, ["title"]) for chunk in table[0].chunks]
    titles = pa.concat_arrays([pa.array([""]), *chunks])
    lower = pc.utf8_lower(titles)
    samples = {
        "titles": pc.replace_substring(titles, " ", "_"),
        "forms": pa.concat_arrays([titles, lower]),
        "words": lower,
    }
    return {
        spelling: np.sort(_beginnings(names))[np.arange(count) * len(names) // count]
        for spelling, names in samples.items()
    }
