"""Build a title index from a wiki's results, in bounded memory."""

import glob
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO

import duckdb
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wikimill.apps.web.search.index import COSTS, PLACES, RECORDS, fold
from wikimill.core import store
from wikimill.datasets.retrieval import shard_files
from wikimill.readers.dumps.records import REDIRECTS
from wikimill.readers.titles import Titles

_TITLES = pa.schema({"title": pa.string(), "target": pa.string(), "redirects": pa.int64()})
_ENTRIES = pa.schema({"key": pa.string(), "place": pa.int64(), "cost": pa.uint8()})
_BATCH_ROWS = 100_000
_SORTING = {"memory_limit": "500MB", "threads": "1"}
# Titles of lower cost are offered first. A title costs its length in bytes plus these amounts. Many redirects to a page
# lower its cost, since they are a cheap sign of how well known it is.
_BASE_COST, _REDIRECT_COST, _LATER_WORD_COST, _COST_PER_DOUBLING = 60, 20, 15, -6


def build_index(wiki_folder: Path, folder: Path) -> None:
    with (
        (folder / RECORDS).open("wb") as records,
        (folder / PLACES).open("wb") as places,
        (folder / COSTS).open("wb") as costs,
        duckdb.connect(config={**_SORTING, "temp_directory": str(folder / "sorting")}) as database,
    ):
        unsorted = folder / "entries.parquet"
        with store.parquet_writer(unsorted, _ENTRIES, compression="lz4", use_dictionary=False) as writer:
            for titles in _in_batches(_titles(wiki_folder)):
                for entries in _write_records(titles, records):
                    writer.write_table(entries)
        database.execute("SET enable_progress_bar = false")
        in_order = database.read_parquet(glob.escape(str(unsorted))).order("key").select("place", "cost")
        for batch in in_order.to_arrow_reader(_BATCH_ROWS):
            places.write(batch["place"].to_numpy().tobytes())
            costs.write(batch["cost"].to_numpy().tobytes())
        unsorted.unlink()


def _titles(wiki_folder: Path) -> Iterator[pa.Table]:
    """Yield tables of the redirects that lead to a page, and then tables of the pages."""
    titles, reached = Titles(wiki_folder), [np.zeros(0, np.int32)]
    for path in sorted(wiki_folder.glob(f"source/{REDIRECTS}-*.parquet")):
        for group in store.row_groups(path, ["namespace", "title"]):
            names = group["title"].filter(pc.equal(group["namespace"], 0))
            targets, pages = titles.resolve(store.to_python(pc.replace_substring(names, " ", "_")))
            spaced = pc.replace_substring(pa.array(targets, pa.string()), "_", " ")
            yield pa.table([names, spaced, np.zeros(len(names), np.int64)], schema=_TITLES).filter(pages >= 0)
            reached.append(pages[pages >= 0])
    ids = np.sort(np.concatenate(reached))
    for path in shard_files(wiki_folder / "pages"):
        for group in store.row_groups(path, ["id", "title"]):
            pages = group["id"].to_numpy().astype(np.int32)
            redirects = ids.searchsorted(pages, "right") - ids.searchsorted(pages)
            yield pa.table([group["title"], pa.repeat("", len(group)), redirects], schema=_TITLES)


def _in_batches(tables: Iterable[pa.Table]) -> Iterator[pa.RecordBatch]:
    waiting, rows = [_TITLES.empty_table()], 0
    for table in tables:
        waiting.append(table)
        if (rows := rows + len(table)) >= _BATCH_ROWS:
            yield from pa.concat_tables(waiting).combine_chunks().to_batches(2 * _BATCH_ROWS)
            waiting, rows = waiting[:1], 0
    yield from pa.concat_tables(waiting).combine_chunks().to_batches()


def _write_records(titles: pa.RecordBatch, records: BinaryIO) -> Iterator[pa.Table]:
    """Append the titles to the file of records, and yield an index entry for each of their words."""
    keys = fold(titles["title"])
    title, target = (pc.replace_substring_regex(titles[name], r"[\t\n]", " ") for name in ("title", "target"))
    lines = pc.binary_join_element_wise(keys, title, pc.binary_join_element_wise(target, "", "\n"), "\t")
    lengths, key_lengths = (pc.binary_length(each).to_numpy().astype(np.int64) for each in (lines, keys))
    key_ends = records.tell() + lengths.cumsum() - lengths + key_lengths
    records.write("".join(store.to_python(lines)).encode())

    costs = _BASE_COST + key_lengths + _COST_PER_DOUBLING * np.log2(1 + titles["redirects"].to_numpy())
    costs += _REDIRECT_COST * (pc.binary_length(target).to_numpy() > 0)
    extra_cost = 0
    while len(keys):
        own_costs = (costs + extra_cost).clip(0, 255).astype(np.uint8)
        yield pa.table([keys, key_ends - pc.binary_length(keys).to_numpy(), own_costs], schema=_ENTRIES)
        goes_on = pc.match_substring(keys, " ").to_numpy(zero_copy_only=False)
        keys = pc.list_element(pc.split_pattern(keys.filter(goes_on), " ", max_splits=1), 1)
        key_ends, costs, extra_cost = key_ends[goes_on], costs[goes_on], _LATER_WORD_COST
