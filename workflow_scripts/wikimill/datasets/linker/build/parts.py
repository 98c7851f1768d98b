"""The working files that the linker's jobs hand each other, and the share of the wiki that each part has."""

import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from wikimill.core.files import atomic
from wikimill.datasets.counts.parts import Fold, index_folder
from wikimill.datasets.job import Job
from wikimill.datasets.linker.dataset import SHARDS_PER_PART, part_names
from wikimill.lexicon.arrays import Array, offsets_of, opens_run
from wikimill.lexicon.columns import Strings

FOLDER = "_parts"
Columns = dict[str, Array]
Piece = tuple[Fold, str, Array]  # a part of one named array, in the statistics that end with that fold
_SMALL_WIKI = 400_000  # entities. In a smaller wiki, the test would miss the statistics of the training pages
_QUICK = pa.ipc.IpcWriteOptions(compression=pa.Codec("zstd", 1), use_threads=False)


def own_shards(job: Job) -> list[str]:
    return job.plan.shards[int(job.unit) * SHARDS_PER_PART :][:SHARDS_PER_PART]


def own_share(job: Job, count: int) -> range:
    """This part's share of so many things."""
    parts, part = len(part_names(job.plan)), int(job.unit)
    return range(count * part // parts, count * (part + 1) // parts)


def entity_count(job: Job) -> int:
    return len(Strings(index_folder(job), "titles"))


def entity_bounds(job: Job) -> Array:
    """Each part's first entity."""
    parts = len(part_names(job.plan))
    return np.arange(parts) * entity_count(job) // parts


def form_bounds(job: Job) -> Array:
    """Each part's first lower-case form, such that the parts have about as many names."""
    firsts, parts = _group_bounds(index_folder(job) / "names.parquet", "folded")[0], len(part_names(job.plan))
    return np.append(0, firsts[1:])[np.arange(parts) * len(firsts) // parts]


def _group_bounds(path: Path, column: str) -> Array:
    """The least and the greatest value in each row group."""
    metadata = pq.read_metadata(os.fspath(path))
    place = metadata.schema.names.index(column)
    groups = (metadata.row_group(group).column(place).statistics for group in range(metadata.num_row_groups))
    return np.array([(each.min, each.max) for each in groups], np.int64).reshape(-1, 2).T


def own_rows(job: Job, path: Path, column: str, bounds: Array) -> pa.Table:
    """This part's rows of a file that is sorted by the column."""
    low, high = np.append(bounds, np.iinfo(np.int32).max)[int(job.unit) :][:2]
    least, greatest = _group_bounds(path, column)
    with pq.ParquetFile(os.fspath(path)) as file:
        table = file.read_row_groups(((greatest >= low) & (least < high)).nonzero()[0].tolist(), use_threads=False)
    start, stop = table[column].to_numpy().searchsorted([low, high])
    return table[start:stop]


def own_groups(job: Job, path: Path, columns: Sequence[str]) -> Iterator[pa.Table]:
    with pq.ParquetFile(os.fspath(path)) as file:
        for group in own_share(job, file.num_row_groups):
            yield file.read_row_group(group, columns, use_threads=False)


def columns_of(table: pa.Table) -> Columns:
    return {name: table[name].to_numpy() for name in table.column_names}


def folds(job: Job) -> list[Fold]:
    """The last fold of each set of statistics: the shipped one, that for training, and perhaps one for the test."""
    return [Fold.TEST, Fold.KEPT, *([Fold.TRAINING] if entity_count(job) < _SMALL_WIKI else [])]


def statistics_folder(fold: Fold) -> str:
    return "model" if fold == Fold.TEST else f"{FOLDER}/{fold.name.lower()}"


def ragged(fold: Fold, name: str, owners: Array, values: Array) -> Iterator[Piece]:
    """`owners` are the rows of the values, in order."""
    starts = opens_run(owners).nonzero()[0]
    yield fold, f"{name}_rows", owners[starts].astype(np.int32)
    yield fold, f"{name}_lengths", np.diff(starts, append=len(owners)).astype(np.int32)
    yield fold, name, values


def own_file(job: Job, name: str) -> Path:
    return job.folder / "linker" / FOLDER / f"{job.unit}-{name}"


def own_output(job: Job, name: str) -> Path:
    path = own_file(job, name)
    return path if path in job.outputs else job.output(f"{FOLDER}/{path.name}")


def every_file(job: Job, name: str) -> list[Path]:
    return [job.folder / "linker" / FOLDER / f"{part}-{name}" for part in part_names(job.plan)]


def scatter(job: Job, name: str, columns: Columns, keys: Array, bounds: Array) -> None:
    """Write a batch for each part, of the rows whose keys are its own."""
    owners = (bounds.searchsorted(keys, "right") - 1).astype(np.int16)
    batch = pa.record_batch(columns).take(owners.argsort(kind="stable"))
    lengths = np.bincount(owners, minlength=len(bounds))
    with (
        atomic(own_output(job, f"{name}.arrow")) as partial,
        pa.ipc.new_file(os.fspath(partial), batch.schema, options=_QUICK) as writer,
    ):
        for start, length in zip(offsets_of(lengths).tolist(), lengths.tolist(), strict=False):
            writer.write_batch(batch.slice(start, length))


def gather(job: Job, name: str) -> Columns:
    """What all parts scattered to this one."""
    batches = []
    for path in every_file(job, f"{name}.arrow"):
        with pa.OSFile(os.fspath(path)) as file:
            reader = pa.ipc.open_file(file, options=pa.ipc.IpcReadOptions(use_threads=False))
            batches.append(reader.get_batch(int(job.unit)))
    return columns_of(pa.Table.from_batches(batches))


def write_arrays(job: Job, name: str, arrays: Mapping[str, Array]) -> None:
    with atomic(own_output(job, f"{name}.npz")) as partial, partial.open("wb") as file:
        np.savez(file, allow_pickle=False, **arrays)


def every_part(job: Job, name: str, *keys: str) -> Iterator[list[Array]]:
    """Some of the arrays that each part wrote."""
    for path in every_file(job, f"{name}.npz"):
        with np.load(path) as arrays:
            yield [arrays[key] for key in keys]
