"""Every title of a wiki, its redirects and its templates, shared between jobs as memory-mapped arrays.

Titles are looked up by a 64-bit hash. Among English's 20 million, the odds that any two share one are 1 in 100,000.
"""

import os
from bisect import bisect_left
from collections.abc import Sequence
from enum import IntEnum
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np
import numpy.typing as npt
from xxhash import xxh3_64_intdigest

from wikimill.core import arrays
from wikimill.model.site import FILE, MEDIA, Site
from wikimill.readers.dumps.records import ARTICLES, SUPPORTING, TEMPLATES
from wikimill.readers.scripts import converter, variants_of

NO_ENTRY = -1
STRINGS_FILE = "strings.bin"
_KEPT_ARTICLES = 64


class Missing(IntEnum):
    """What stands in place of a page id when a title leads to no page of the dump."""

    ABSENT = -1  # A dead redirect leads here too.
    LOOP = -2
    OTHER_NAMESPACE = -3


def title_key(title: str) -> int:
    return xxh3_64_intdigest(title.encode())


def find(sorted_values: npt.NDArray[np.generic], wanted: npt.NDArray[np.generic]) -> npt.NDArray[np.int64]:
    """Return the index of each wanted value, or NO_ENTRY."""
    if not len(sorted_values):
        return np.full(len(wanted), NO_ENTRY)
    places = sorted_values.searchsorted(wanted).clip(max=len(sorted_values) - 1)
    return np.where(sorted_values[places] == wanted, places, NO_ENTRY)


class Titles:
    """Looks up one wiki's titles. They have underscores, and outside the main namespace they take the form that
    `Site.full_title` gives.

    An entry is a row of source/, counted through all shards. Its string is a redirect's target or the text of a
    template, module, category or message. An article's text stays in source/.
    """

    def __init__(self, wiki_folder: Path) -> None:
        folder, self._source = wiki_folder / "titles", wiki_folder / "source"
        self._article_text = lru_cache(_KEPT_ARTICLES)(self._read_article)

        def load(name: str) -> npt.NDArray[np.int64]:
            return arrays.load(folder / f"{name}.npy")

        self._site = Site.load(wiki_folder)
        self._variants = variants_of(self._site.language)
        self._keys, self._entries = load("keys"), load("entries")
        self._pages, self._last_redirects = load("pages"), load("last_redirects")
        self._offsets = load("offsets")
        self._strings = np.memmap(folder / STRINGS_FILE, mode="r").data
        self._superseded, self._shard_starts = load("superseded"), load("shard_starts")
        self._item_pages, self._items, self._disambiguations = (
            load("item_pages"),
            load("items"),
            load("disambiguations"),
        )
        # Only a dump that came with page_props has this file.
        self._hidden_categories = load("hidden_categories") if (folder / "hidden_categories.npy").exists() else None

    def _string(self, entry: int) -> str:
        return str(self._strings[self._offsets[entry] : self._offsets[entry + 1]], "utf-8")

    def _as_stored(self, title: str) -> str:
        """Return the title under which the wiki keeps a page.

        On a wiki with several scripts, a title that has no page stands for the first of its variants that has one.
        """
        if self._variants and self._exact_entry(title) == NO_ENTRY:
            namespace, name = self._site.split_title(title)
            for variant in self._variants:
                other = self._site.full_title(namespace, converter(variant)(name))
                if other != title and self._exact_entry(other) != NO_ENTRY:
                    return other
        return title

    def _entry(self, title: str) -> int:
        return self._exact_entry(self._as_stored(title))

    def _exact_entry(self, title: str) -> int:
        key, keys = title_key(title), self._keys.data  # For a single key, numpy's own search is the slower.
        place = bisect_left(keys, key)
        return self._entries.data[place] if place < len(keys) and keys[place] == key else NO_ENTRY

    def __contains__(self, title: str) -> bool:
        return self._entry(title) != NO_ENTRY

    def exists(self, namespace: int, name: str) -> bool | None:
        """Tell whether a page exists, or return None for a namespace that is not read from dumps.

        Every file is taken to exist, since most are on Commons.
        """
        if namespace in (FILE, MEDIA) or self._site.full_title(namespace, name) in self:
            return True
        return False if namespace in SUPPORTING or namespace in self._site.content_namespaces else None

    @cached_property
    def has_supporting_pages(self) -> bool:
        """Tell whether the dump holds any template, module or category. Without source/, assume that it does."""
        import pyarrow.parquet as pq

        files = sorted(self._source.glob(f"{TEMPLATES}-*.parquet"))
        return not files or any(pq.read_metadata(os.fspath(path)).num_rows for path in files)

    def resolve(self, titles: Sequence[str]) -> tuple[list[str], npt.NDArray[np.int32]]:
        """Return each title after redirects, and its page's id or a `Missing` code.

        A loop leaves the title as it is.
        """
        keys = np.fromiter(map(xxh3_64_intdigest, map(str.encode, titles)), np.uint64, len(titles))
        places = find(self._keys, keys)
        if self._variants:
            titles, missing = list(titles), (places == NO_ENTRY).nonzero()[0]
            stored = {title: self._as_stored(title) for title in {titles[index] for index in missing}}
            for index in missing:
                titles[index] = stored[titles[index]]
                keys[index] = title_key(titles[index])
            places[missing] = find(self._keys, keys[missing])
        known = (places != NO_ENTRY).nonzero()[0]
        entries = self._entries[places[known]]
        pages = np.full(len(titles), Missing.ABSENT, np.int32)
        pages[known] = self._pages[entries]
        last = self._last_redirects[entries]
        moved = last != NO_ENTRY
        resolved, strings = list(titles), self._strings
        spans = (known[moved].tolist(), self._offsets[last[moved]].tolist(), self._offsets[last[moved] + 1].tolist())
        for index, start, end in zip(*spans, strict=True):
            resolved[index] = str(strings[start:end], "utf-8")
        return resolved, pages

    def page_id(self, title: str) -> int | None:
        """Return a page's id, or None for an unknown title.

        A redirect gives the id of the page that it leads to, or a `Missing` code.
        """
        entry = self._entry(title)
        return None if entry == NO_ENTRY else int(self._pages[entry])

    def redirect_target(self, title: str) -> str | None:
        """Return the title that a redirect points at, or None if the title is not a redirect."""
        entry = self._entry(title)
        is_redirect = entry != NO_ENTRY and (self._last_redirects[entry] != NO_ENTRY or self._pages[entry] < 0)
        return self._string(entry) if is_redirect else None

    def page_text(self, title: str) -> tuple[str, str | None]:
        """Return any kept page's title after redirects, and its wikitext, Lua or JSON if the dump has it."""
        title, text = self.template(title)
        return title, self._article_text(self._entry(title)) if text == "" else text

    def _read_article(self, entry: int) -> str | None:
        import pyarrow.parquet as pq

        shard = int(self._shard_starts.searchsorted(entry, "right")) - 1
        row = entry - int(self._shard_starts[shard])
        path = self._source / f"{ARTICLES}-{shard:05}.parquet"
        if not path.is_file():  # A release may be pulled without its source.
            return None
        with pq.ParquetFile(os.fspath(path)) as file:
            for group in range(file.num_row_groups):
                if row < (rows := file.metadata.row_group(group).num_rows):
                    table = file.read_row_group(group, ["markup", "text"], use_threads=False)
                    return table["text"][row].as_py() if table["markup"][row].as_py() == "wikitext" else None
                row -= rows
        return ""  # The entry is not an article, but an empty template.

    def template(self, title: str) -> tuple[str, str | None]:
        """Return a template's title after redirects, and its wikitext if the dump has it."""
        entry = self._exact_entry(title := self._as_stored(title))
        if entry != NO_ENTRY and self._last_redirects[entry] != NO_ENTRY:
            title = self._string(self._last_redirects[entry])
            entry = self._entry(title)
        return title, None if entry == NO_ENTRY or self._pages[entry] < 0 else self._string(entry)

    def shard_of(self, title: str) -> int | None:
        """Return the number of the shard that holds a title's row."""
        entry = self._entry(title)
        return None if entry == NO_ENTRY else int(self._shard_starts.searchsorted(entry, "right")) - 1

    def superseded_rows(self, shard: str) -> set[int]:
        """Return the rows of a shard's articles that a newer revision elsewhere in the dump replaces."""
        start, end = self._shard_starts[int(shard) : int(shard) + 2]
        return set((self._superseded[(self._superseded >= start) & (self._superseded < end)] - start).tolist())

    def wikidata_ids(self, page_ids: Sequence[int]) -> list[str]:
        """Return each page's Wikidata id from page_props, or "" where it has none."""
        places = find(self._item_pages, np.array(page_ids, np.int32)).tolist()
        return ["" if place == NO_ENTRY else f"Q{self._items[place]}" for place in places]

    def is_hidden_category(self, page_id: int) -> bool | None:
        """Tell whether a category is hidden, or return None if the dump came without page_props."""
        hidden = self._hidden_categories
        return None if hidden is None else bool(find(hidden, np.array([page_id], np.int32))[0] != NO_ENTRY)

    def marked_disambiguation(self, page_ids: Sequence[int]) -> list[bool]:
        return (find(self._disambiguations, np.array(page_ids, np.int32)) != NO_ENTRY).tolist()
