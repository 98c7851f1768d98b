"""The pages and passages that were added, changed or removed between two releases of a wiki."""

import os
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import orjson
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from xxhash import xxh3_64_intdigest

from wikimill.core import store
from wikimill.core.errors import WikimillError
from wikimill.core.receipts import read_seal
from wikimill.model.site import Site

CHANGES = ADDED, CHANGED, REMOVED = "added", "changed", "removed"
# Rows are dealt into parts by their page, and one part is compared at a time.
ROWS_PER_PART = 1_000_000


@dataclass(frozen=True)
class Compared:
    dataset: str
    file: str
    listed: tuple[str, ...]  # the columns of the result. The first is the key
    content: tuple[str, ...]  # those that count as a change
    # Other datasets whose rows count as their page's content where both releases have them, with the columns that do.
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
    """Gives each file that it wrote, with its rows counted by change."""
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
    """Return all that the seal lists, or none, since a lost shard would pass for removed pages."""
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
    parts = max(sum(map(store.row_count, paths)) for paths in (old, new)) // ROWS_PER_PART + 1
    stored = pq.read_schema(os.fspath(new[0]))
    listed = [stored.field(name) for name in compared.listed]
    schema = pa.schema([("change", pa.string()), *listed])
    counts: Counter[str] = Counter()
    with TemporaryDirectory(prefix=".parts-", dir=output.parent) as folder, store.parquet_writer(output, schema) as out:
        dealt = []
        for side, paths in (("old", old), ("new", new)):
            dealt.append([Path(folder, f"{side}-{part}") for part in range(parts)])
            _deal(paths, compared, pa.schema([*listed, ("digest", pa.uint64())]), dealt[-1])
        for files in zip(*dealt, strict=True):
            before, after = (pa.ipc.open_stream(file.read_bytes()).read_all() for file in files)
            for change, rows in _changes(before, after).items():
                kept = [rows[name] for name in compared.listed]
                out.write_table(pa.table([pa.repeat(change, len(rows)), *kept], schema=schema))
                counts[change] += len(rows)
    return counts


def _deal(shards: list[Path], compared: Compared, schema: pa.Schema, parts: list[Path]) -> None:
    page_column = "page_id" if "page_id" in compared.listed else "id"
    with ExitStack() as stack:
        writers = [stack.enter_context(pa.ipc.new_stream(stack.enter_context(p.open("wb")), schema)) for p in parts]
        for shard in shards:
            others = [_page_digests(shard.parents[1] / name / shard.name, columns) for name, columns in compared.also]
            for table in store.row_groups(shard, list(dict.fromkeys(compared.listed + compared.content))):
                content = [store.to_python(table[name]) for name in compared.content]
                content += [list(map(other.get, store.to_python(table[page_column]))) for other in others]
                rows = zip(*content, strict=True)
                digests = np.fromiter(map(xxh3_64_intdigest, map(orjson.dumps, rows)), np.uint64, len(table))
                digested = pa.table([*(table[name] for name in compared.listed), digests], schema=schema)
                part_of = table[page_column].to_numpy() % len(parts)
                for part in np.unique(part_of).tolist():
                    writers[part].write_table(digested.filter(part_of == part))


def _page_digests(shard: Path, columns: tuple[str, ...]) -> dict[int, int]:
    """Return a digest of each page's rows, in their order. All the datasets of a release have the same shards."""
    digests: dict[int, int] = {}
    for table in store.row_groups(shard, ["page_id", *columns]):
        for page, *row in zip(*(store.to_python(table[name]) for name in ("page_id", *columns)), strict=True):
            digests[page] = xxh3_64_intdigest(orjson.dumps(row), digests.get(page, 0))
    return digests


def _changes(before: pa.Table, after: pa.Table) -> dict[str, pa.Table]:
    old_ids, new_ids = before["id"].combine_chunks(), after["id"].combine_chunks()
    earlier = pc.index_in(new_ids, value_set=old_ids)
    return {
        ADDED: after.filter(pc.is_null(earlier)),
        CHANGED: after.filter(pc.not_equal(after["digest"], before["digest"].take(earlier))),
        REMOVED: before.filter(pc.invert(pc.is_in(old_ids, value_set=new_ids))),
    }
