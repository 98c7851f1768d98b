"""Find one page's rows in a dataset. Parquet's statistics say which row groups can hold them."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from wikimill.model import page_store
from wikimill.model.page import Page
from wikimill.readers.titles import Titles


def shard_files(dataset_folder: Path) -> list[Path]:
    return sorted(dataset_folder.glob("[0-9]*.parquet"))


def shard_file(dataset_folder: Path, titles: Titles, title: str) -> Path | None:
    """Return the file that holds a page's rows. `title` must have underscores, and be no redirect."""
    shard = titles.shard_of(title)
    alike = dataset_folder.glob(f"*{shard}.parquet")
    return next((path for path in alike if path.stem.isdigit() and int(path.stem) == shard), None)


def rows_with(path: Path, key: str, value: int, columns: Sequence[str] | None = None) -> Iterator[pa.Table]:
    """Yield the rows whose column `key` has this value, a row group at a time."""
    with pq.ParquetFile(os.fspath(path)) as file:
        place = next(index for index in range(len(file.schema)) if file.schema.column(index).path == key)
        for group in range(file.num_row_groups):
            known = file.metadata.row_group(group).column(place).statistics
            if known is not None and known.has_min_max and not known.min <= value <= known.max:
                continue
            keys = file.read_row_group(group, [key], use_threads=False)[key].to_numpy()
            if len(rows := (keys == value).nonzero()[0]):
                yield file.read_row_group(group, columns, use_threads=False).take(rows)


def page_by_title(wiki_folder: Path, titles: Titles, title: str, columns: Sequence[str] | None = None) -> Page | None:
    """Return the page that a title leads to, after redirects. `title` must be spelled as `Titles` spells it."""
    (resolved,), (page_id,) = titles.resolve([title])
    if page_id < 0:
        return None
    if not (path := shard_file(wiki_folder / "pages", titles, resolved)):
        raise FileNotFoundError(f"{wiki_folder / 'pages'} lacks a shard")
    pages = [page for rows in rows_with(path, "id", int(page_id), columns) for page in page_store.table_to_pages(rows)]
    return next((page for page in pages if page.title == resolved.replace("_", " ")), pages[0] if pages else None)


def page_by_id(wiki_folder: Path, page_id: int) -> Page | None:
    found = (rows for path in shard_files(wiki_folder / "pages") for rows in rows_with(path, "id", page_id))
    return next((page for rows in found for page in page_store.table_to_pages(rows)), None)
