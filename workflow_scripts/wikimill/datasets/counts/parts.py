"""The working files of counts/, and the range of names that each part has.

Files that are sorted by name are made in parts and laid end to end. So a part is a range, and not a share of hashes.
"""

from functools import lru_cache
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wikimill.core import shuffle, store
from wikimill.core.arrays import Array, load, offsets_of
from wikimill.core.receipts import SCRATCH
from wikimill.datasets.counts.dataset import TALLIES, part_names
from wikimill.datasets.job import Job
from wikimill.readers.dumps.records import ARTICLES

# In anchors.npy: a form is no anchor, an anchor on held-out pages only, or one on other pages too.
NO_ANCHOR, HELD_OUT_ANCHOR, KEPT_ANCHOR = range(3)
_SAMPLED_SHARDS = 4
_BEGINNING = np.dtype("S24")  # as much of a name as decides its part


def index_folder(job: Job) -> Path:
    return job.folder / TALLIES.name / "index"


def tallies_file(job: Job, kind: str, unit: str | None = None) -> Path:
    return job.folder / TALLIES.name / f"{kind}-{unit or job.unit}.arrow"


def of_shards(job: Job, kind: str) -> list[Path]:
    return [tallies_file(job, kind, shard) for shard in job.plan.shards]


def of_parts(job: Job, kind: str) -> list[Path]:
    return [tallies_file(job, kind, part) for part in part_names(job.plan)]


def part_file(job: Job, name: str, part: str | None = None) -> Path:
    """What a part hands on within the job's dataset. The linker's build has the same parts."""
    return job.folder / job.dataset / SCRATCH / f"{part or job.unit}-{name}"


def part_files(job: Job, name: str) -> list[Path]:
    return [part_file(job, name, part) for part in part_names(job.plan)]


def own_share(job: Job, count: int) -> range:
    """This part's share of so many things."""
    parts, part = len(part_names(job.plan)), int(job.unit)
    return range(count * part // parts, count * (part + 1) // parts)


def own_shards(job: Job) -> list[str]:
    return [job.plan.shards[number] for number in own_share(job, len(job.plan.shards))]


def from_shards(job: Job, kind: str) -> pa.RecordBatch:
    """What all shards sent to this job's part."""
    return shuffle.gather(of_shards(job, kind), int(job.unit))


def first_numbers(files: list[Path]) -> Array:
    """The number of each file's first row, if they are laid end to end, and then that of all their rows."""
    return offsets_of(np.array(list(map(shuffle.row_count, files))))


def part_starts(job: Job, numbered: str) -> Array:
    """The first of the `entities` or `forms` of each part, and then how many there are."""
    return load(index_folder(job) / f"{numbered}-starts.npy")


def scatter_by_hash(job: Job, path: Path, columns: dict[str, Array]) -> None:
    """By ranges of the column `key`, and sorted by it, so that the one job that reads them all need only merge."""
    count = len(part_names(job.plan))
    firsts = np.array([(part << 64) // count for part in range(count)], np.uint64)
    order = columns["key"].argsort()
    shuffle.scatter(path, {name: column[order] for name, column in columns.items()}, columns["key"][order], firsts)


def scatter_by_name(job: Job, path: Path, columns: shuffle.Columns, names: pa.Array, spelling: str) -> None:
    """`spelling` says whether the names look like `titles`, `forms` or `words`."""
    if (count := len(part_names(job.plan))) == 1:
        shuffle.keep(path, columns)
        return
    shards = job.plan.shards[:: -(-len(job.plan.shards) // _SAMPLED_SHARDS)]
    files = tuple(job.folder / "source" / f"{ARTICLES}-{shard}.parquet" for shard in shards)
    shuffle.scatter(path, columns, _beginnings(names), _first_names(files, count, job.plan.keys["source"])[spelling])


def _beginnings(names: pa.Array) -> Array:
    return np.array(store.to_python(names.cast(pa.binary())), _BEGINNING)


@lru_cache(maxsize=1)
def _first_names(files: tuple[Path, ...], count: int, _source_key: str) -> dict[str, Array]:
    """Some of the wiki's titles stand for all its names. Every job finds the same bounds, so none waits for them."""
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
