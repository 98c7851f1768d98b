"""The job that indexes every title of source/.

An entry is a row of source/, counted through all files, and a title's key is a hash of it. The keys are sorted, so that
a title is found by bisection, and each leads to its newest entry. Redirects are then followed for all entries at once,
in rounds that each double the distance. The results are flat arrays, which `Titles` opens as memory maps.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa

from wikimill.core import store
from wikimill.core.arrays import Array
from wikimill.core.files import atomic
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.source import page_props
from wikimill.datasets.source.ingest import SITE_FILE
from wikimill.model.site import Site
from wikimill.readers.dumps.records import ARTICLES, KINDS, REDIRECTS
from wikimill.readers.titles import NO_ENTRY, Missing, find

_DOUBLINGS = 32  # Each round doubles the distance followed, so this is enough for any chain.


class SourceRows:
    """The files of source/ as one long table, read a column at a time to keep memory low."""

    def __init__(self, folder: Path, shards: list[str]) -> None:
        self.files = [(kind, folder / f"{kind}-{shard}.parquet") for shard in shards for kind in KINDS]
        self.starts = np.cumsum([0, *(store.row_count(path) for _, path in self.files)])
        self.size = int(self.starts[-1])

    def groups(self, kinds: tuple[str, ...], columns: list[str]) -> Iterator[tuple[slice, pa.Table]]:
        for (kind, path), start in zip(self.files, self.starts.tolist(), strict=False):
            for table in store.row_groups(path, columns) if kind in kinds else ():
                yield slice(start, start + len(table)), table
                start += len(table)

    def column(self, name: str, dtype: type) -> Array:
        values: Array = np.empty(self.size, dtype)
        for rows, table in self.groups(KINDS, [name]):
            values[rows] = table[name].to_numpy()
        return values


def build_titles(job: Job) -> Figures:
    def save(**arrays: Array) -> None:
        for name, array in arrays.items():
            with atomic(job.output(f"{name}.npy")) as partial, partial.open("wb") as file:
                np.save(file, array)

    source = SourceRows(job.inputs.source, job.plan.shards)
    save(offsets=_write_strings(source, job.outputs.strings), shard_starts=source.starts[:: len(KINDS)])
    save(**_page_props(job.inputs.source / page_props.FILE))
    keys, entries, superseded = _newest_entries(source)
    save(keys=keys, entries=entries, superseded=superseded)
    site = Site.read(job.inputs.source / SITE_FILE)
    pages, last_redirects = _follow_redirects(source, keys, entries, list(site.content_namespaces))
    save(pages=pages, last_redirects=last_redirects)

    stamps = (max(store.to_python(table["timestamp"])) for _, table in source.groups((ARTICLES,), ["timestamp"]))
    site.date = max(stamps, default="")
    site.write(job.outputs.site)
    return {
        "titles": len(keys),
        "redirect loops": int((pages == Missing.LOOP).sum()),
        "dead redirects": int((pages == Missing.ABSENT).sum()),
    }


def _write_strings(source: SourceRows, path: Path) -> Array:
    offsets = np.zeros(source.size + 1, np.int64)
    with atomic(path) as partial, partial.open("wb") as file:
        for rows, table in source.groups(KINDS[1:], ["redirect", "text"]):
            pairs = zip(store.to_python(table["redirect"]), store.to_python(table["text"]), strict=True)
            strings = [(target or text).encode() for target, text in pairs]
            offsets[rows.start + 1 : rows.stop + 1] = list(map(len, strings))
            file.write(b"".join(strings))
        file.write(b"\n")  # An empty file could not be mapped into memory.
    return offsets.cumsum(out=offsets)


def _page_props(path: Path) -> dict[str, Array]:
    tables = list(store.row_groups(path)) if path.exists() else []
    table = pa.concat_tables(tables) if tables else page_props.SCHEMA.empty_table()
    order = table["page"].to_numpy().argsort(kind="stable")
    pages, items = table["page"].to_numpy()[order], table["item"].to_numpy()[order]
    is_item, hidden = items > 0, pages[items == page_props.HIDDEN_CATEGORY]
    disambiguations = pages[items == page_props.DISAMBIGUATION]
    found = {"item_pages": pages[is_item], "items": items[is_item], "disambiguations": disambiguations}
    return found | ({"hidden_categories": hidden} if len(hidden) else {})


def _newest_entries(source: SourceRows) -> tuple[Array, Array, Array]:
    """Return the distinct keys in order, the newest entry of each, and the older entries that those supersede."""
    keys = source.column("key", np.uint64)
    entries = keys.argsort().astype(np.int32)
    keys.sort()
    loses = np.zeros(len(keys), np.bool_)
    loses[:-1] = keys[1:] == keys[:-1]
    if not loses.any():
        return keys, entries, entries[:0]
    rivals = (loses | np.roll(loses, 1)).nonzero()[0]
    revisions = source.column("revision", np.int64)[entries[rivals]]
    entries[rivals] = entries[rivals][np.lexsort((entries[rivals], revisions, keys[rivals]))]
    return keys[~loses], entries[~loses], np.sort(entries[loses])


def _follow_redirects(source: SourceRows, keys: Array, entries: Array, content: list[int]) -> tuple[Array, Array]:
    """Return, for each entry, the id of the page that it leads to and the last redirect on the way."""
    pages = source.column("id", np.int32)
    last = np.full(source.size, NO_ENTRY, np.int32)
    for rows, _ in source.groups((REDIRECTS,), ["id"]):
        last[rows] = np.arange(rows.start, rows.stop)
    for rows, table in source.groups((REDIRECTS,), ["namespace", "target_key", "target_namespace"]):
        places = find(keys, table["target_key"].to_numpy())
        targets = entries[places]
        own, other = table["namespace"].to_numpy(), table["target_namespace"].to_numpy()
        leaves = (own != other) & ~(np.isin(own, content) & np.isin(other, content))
        goes_on = (places != NO_ENTRY) & (last[targets] != NO_ENTRY) & ~leaves
        conditions = [leaves, places == NO_ENTRY, goes_on]
        pages[rows] = np.select(conditions, [Missing.OTHER_NAMESPACE, Missing.ABSENT, Missing.LOOP], pages[targets])
        last[rows] = np.where(goes_on, targets, last[rows])
    # So far, whatever points at another redirect counts as a loop. Those that reach an end are put right.
    chained = (pages == Missing.LOOP).nonzero()[0]
    for _ in range(_DOUBLINGS):
        last[chained] = last[last[chained]]
    pages[chained] = pages[last[chained]]
    last[pages == Missing.LOOP] = NO_ENTRY
    return pages, last
