"""Read a page's rows from the stored datasets, and choose example pages for the front page."""

from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow.compute as pc

from wikimill.apps.live.local import DAMAGE, LocalWiki
from wikimill.apps.live.parsing import Found
from wikimill.core import store
from wikimill.core.errors import WikimillError
from wikimill.core.receipts import read_seal
from wikimill.datasets.retrieval import rows_with, shard_file, shard_files
from wikimill.readers.titles import Titles

_EXAMPLES, _SHARDS_FOR_EXAMPLES = 12, 6


class ShownRows(NamedTuple):
    rows: list[dict[str, Any]]
    lacking: str = ""  # If there can be no rows, this says why.


def stored_rows(found: Found, dataset: str) -> ShownRows:
    if not found.folder:
        return ShownRows([], "These are shown for pages of a built wiki.")
    folder, title = found.folder / dataset, found.page.title.replace(" ", "_")
    try:
        if not read_seal(folder) or not (path := shard_file(folder, Titles(found.folder), title)):
            return ShownRows([], f"{dataset}/ is not built yet. `wikimill run SOURCE --only {dataset}` builds it.")
        return ShownRows([row for rows in rows_with(path, "page_id", found.page.id) for row in rows.to_pylist()])
    except (*DAMAGE, WikimillError) as error:
        return ShownRows([], f"{folder} cannot be read: {error}")


def examples(wiki: LocalWiki) -> list[tuple[str, str]]:
    """Return the titles and short descriptions of some pages, preferably ones with tables and an infobox."""
    with wiki.reading():
        return _examples(wiki.folder, wiki.version)


@lru_cache(maxsize=32)
def _examples(folder: Path, _version: str) -> list[tuple[str, str]]:
    shards, found = shard_files(folder / "pages"), []
    for path in shards[:: len(shards) // _SHARDS_FOR_EXAMPLES + 1]:
        if group := next(store.row_groups(path, ["title", "short_description", "table_start", "infobox_name"]), None):
            tables, boxes = (pc.list_value_length(group[name]).to_numpy() > 0 for name in group.column_names[2:])
            richness = 2 * tables + boxes
            for place, row in enumerate(np.argsort(-richness, kind="stable")[:_EXAMPLES]):
                found.append(
                    (-richness[row], place, group["title"][row].as_py(), group["short_description"][row].as_py())
                )
    return sorted((title, description) for _, _, title, description in sorted(found)[:_EXAMPLES])
