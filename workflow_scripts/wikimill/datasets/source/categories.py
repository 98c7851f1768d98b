"""The category pages of one shard of source/."""

from collections.abc import Iterator
from pathlib import Path

import pyarrow.compute as pc

from wikimill.core import store
from wikimill.model.site import CATEGORY
from wikimill.readers.dumps.records import ARTICLES, TEMPLATES, Record


def category_records(wiki_folder: Path, shard: str) -> Iterator[Record]:
    """Yield a shard's category pages. They lie with the templates, unless `ingest.namespaces` makes them articles."""
    for kind in (ARTICLES, TEMPLATES):
        path = wiki_folder / "source" / f"{kind}-{shard}.parquet"
        if any(CATEGORY in table["namespace"].to_numpy() for table in store.row_groups(path, ["namespace"])):
            for table in store.row_groups(path, Record._fields):
                kept = table.filter(pc.equal(table["namespace"], CATEGORY))
                yield from map(Record, *map(store.to_python, kept.columns))
