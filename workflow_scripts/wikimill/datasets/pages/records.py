"""The articles of one shard of source/ that are to be parsed."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import pyarrow.parquet as pq

from wikimill.core import store
from wikimill.core.arrays import Array
from wikimill.readers.dumps.records import ARTICLES, Record
from wikimill.readers.titles import Titles


class ShardArticles:
    """Yields a shard's articles a row group at a time, without the older copies of a page that the dump holds twice."""

    def __init__(self, path: Path, titles: Titles, chosen_file: Path | None = None) -> None:
        """`chosen_file` lists the articles of a trial or a subset. All others are then left out."""
        self._path = os.fspath(path)
        with pq.ParquetFile(self._path) as file:
            sizes = [file.metadata.row_group(group).num_rows for group in range(file.num_row_groups)]
            self._is_kept = np.ones(sum(sizes), np.bool_)
            if chosen_file:
                chosen = pq.read_table(chosen_file, columns=["key"])["key"].to_numpy()
                self._is_kept = np.isin(file.read(["key"], use_threads=False)["key"].to_numpy(), chosen)
        self._starts = np.cumsum([0, *sizes])
        superseded = list(titles.superseded_rows(path.stem.removeprefix(f"{ARTICLES}-")))
        self.older_copies = int(self._is_kept[superseded].sum())
        self._is_kept[superseded] = False
        self.groups = [group for group in range(len(sizes)) if self._kept_in(group).any()]

    @classmethod
    def of_shard(cls, wiki_folder: Path, shard: str) -> "ShardArticles":
        """Open a shard by its name, for callers to which no rule hands its file."""
        return cls(wiki_folder / "source" / f"{ARTICLES}-{shard}.parquet", Titles(wiki_folder))

    def _kept_in(self, group: int) -> Array:
        return self._is_kept[self._starts[group] : self._starts[group + 1]]

    def read(self, groups: Iterable[int]) -> Iterator[list[Record]]:
        with pq.ParquetFile(self._path) as file:
            for group in groups:
                table, kept = file.read_row_group(group, Record._fields, use_threads=False), self._kept_in(group)
                yield list(map(Record, *map(store.to_python, (table if kept.all() else table.filter(kept)).columns)))

    def __iter__(self) -> Iterator[list[Record]]:
        return self.read(self.groups)
