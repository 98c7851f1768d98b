"""List the pages and passages that were added, changed or removed between two releases of a wiki.

Each row is reduced to its id, its title and a digest of its content. DuckDB then joins the two releases by id.
"""

import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import orjson
import pyarrow as pa
import pyarrow.parquet as pq
from xxhash import xxh3_64_intdigest

from wikimill.core import store
from wikimill.core.database import open_database
from wikimill.core.errors import WikimillError
from wikimill.core.receipts import read_seal
from wikimill.model.site import Site

CHANGES = ADDED, CHANGED, REMOVED = "added", "changed", "removed"
# For each kind of change, this gives the release whose rows are listed, and the join that finds them.
_JOINS = {
    ADDED: ("later", "later ANTI JOIN earlier USING (id)"),
    CHANGED: ("later", "later SEMI JOIN earlier ON later.id = earlier.id AND later.digest != earlier.digest"),
    REMOVED: ("earlier", "earlier ANTI JOIN later USING (id)"),
}


@dataclass(frozen=True)
class Compared:
    dataset: str
    file: str
    listed: tuple[str, ...]  # These columns are written to the result.
    content: tuple[str, ...]  # A difference in these columns counts as a change.
    # These columns of other datasets count as their page's content too, where both releases have those datasets.
    also: tuple[tuple[str, tuple[str, ...]], ...] = ()


_OF_A_PAGE = (
    ("infoboxes", ("infobox", "field", "value")),
    ("references", ("url", "title", "authors", "date", "container", "publisher", "doi", "isbn", "text")),
)

# A passage's id covers its text. So an edited one is removed and added, and one is changed only if its page moved.
_COMPARED = (
    Compared(
        "articles", "pages.parquet", ("id", "title"), ("title", "description", "categories", "markdown"), _OF_A_PAGE
    ),
    Compared("passages", "passages.parquet", ("id", "page_id", "title"), ("title", "url")),
)


def write_diff(old: Path, new: Path, out: Path) -> dict[Path, Counter[str]]:
    """Write the differences to `out`. Return each file that was written, with its rows counted by change."""
    wikis = Site.load(old).name, Site.load(new).name
    if wikis[0] != wikis[1]:
        raise WikimillError(f"{old} is {wikis[0]} and {new} is {wikis[1]}. Name two releases of one wiki.")
    left_out = not_compared(old, new)
    compared = [replace(each, also=tuple(one for one in each.also if one[0] not in left_out)) for each in _COMPARED]
    shards = {each: (_shards(old, each.dataset), _shards(new, each.dataset)) for each in compared}
    for each in compared:
        _refuse_to_replace(out / each.file)
    out.mkdir(parents=True, exist_ok=True)
    return {out / each.file: _compare(each, *shards[each], out / each.file) for each in compared}


def not_compared(old: Path, new: Path) -> list[str]:
    """Return the datasets whose changes cannot be listed, since a release lacks them."""
    return [name for name, _ in _OF_A_PAGE if not (_whole_shards(old / name) and _whole_shards(new / name))]


def _whole_shards(folder: Path) -> list[Path]:
    """Return a dataset's shards, or none if any is lost, since its pages would seem to have been removed."""
    seal = read_seal(folder)
    paths = [folder / name for name in sorted(seal["files"]) if name.endswith(".parquet")] if seal else []
    return paths if all(path.is_file() for path in paths) else []


def _shards(release: Path, dataset: str) -> list[Path]:
    if not (paths := _whole_shards(release / dataset)):
        raise WikimillError(f"{release} lacks a whole {dataset}/. Build it with `--only articles,passages`.")
    return paths


def _refuse_to_replace(path: Path) -> None:
    try:
        is_ours = not path.exists() or pq.read_schema(os.fspath(path)).names[:2] == ["change", "id"]
    except pa.ArrowInvalid:
        is_ours = False
    if not is_ours:
        raise WikimillError(f"{path} is there already, and is not a diff. Name another folder with --out.")


def _compare(compared: Compared, old: list[Path], new: list[Path], output: Path) -> Counter[str]:
    stored = pq.read_schema(os.fspath(new[0]))
    listed = [stored.field(name) for name in compared.listed]
    schema, digested = pa.schema([("change", pa.string()), *listed]), pa.schema([*listed, ("digest", pa.uint64())])
    sides = {"earlier": _digested(old, compared, digested), "later": _digested(new, compared, digested)}
    counts: Counter[str] = Counter()
    with open_database(output.parent, **sides) as database, store.parquet_writer(output, schema) as writer:
        for change, (side, join) in _JOINS.items():
            columns = ", ".join(f"{side}.{name}" for name in compared.listed)
            counts[change] = 0
            for rows in database.batches(f"SELECT '{change}' AS change, {columns} FROM {join} ORDER BY {side}.rowid"):
                writer.write_batch(rows.cast(schema))
                counts[change] += len(rows)
    return counts


def _digested(shards: list[Path], compared: Compared, schema: pa.Schema) -> Iterator[pa.RecordBatch]:
    """Yield the listed columns of each row, with a digest of its content."""
    page_column = "page_id" if "page_id" in compared.listed else "id"
    yield pa.RecordBatch.from_pylist([], schema)  # A release with no rows still needs its columns.
    for shard in shards:
        others = [_page_digests(shard.parents[1] / name / shard.name, columns) for name, columns in compared.also]
        for table in store.row_groups(shard, list(dict.fromkeys(compared.listed + compared.content))):
            content = [store.to_python(table[name]) for name in compared.content]
            content += [list(map(other.get, store.to_python(table[page_column]))) for other in others]
            rows = zip(*content, strict=True)
            digests = np.fromiter(map(xxh3_64_intdigest, map(orjson.dumps, rows)), np.uint64, len(table))
            yield from pa.table([*(table[name] for name in compared.listed), digests], schema=schema).to_batches()


def _page_digests(shard: Path, columns: tuple[str, ...]) -> dict[int, int]:
    """Return a digest of each page's rows, in their order. All the datasets of a release have the same shards."""
    digests: dict[int, int] = {}
    for table in store.row_groups(shard, ["page_id", *columns]):
        for page, *row in zip(*(store.to_python(table[name]) for name in ("page_id", *columns)), strict=True):
            digests[page] = xxh3_64_intdigest(orjson.dumps(row), digests.get(page, 0))
    return digests
