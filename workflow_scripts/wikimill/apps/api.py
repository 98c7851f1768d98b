"""Parse wikitext, and read parsed pages, from Python."""

import os
import threading
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import orjson

from wikimill.core.config import UserConfig
from wikimill.core.errors import WikimillError
from wikimill.core.settings import Settings
from wikimill.datasets.text.selection import Selector
from wikimill.datasets.text.settings import TextSettings
from wikimill.model import marks
from wikimill.model.page import Page
from wikimill.model.site import Site, language_of
from wikimill.readers.dumps.records import Record
from wikimill.readers.parser import Parser

_one_at_a_time = threading.Lock()  # parsers keep state between pages


@lru_cache(maxsize=16)
def _settings(lang: str, overrides: bytes) -> Settings:
    return UserConfig([orjson.loads(overrides)]).settings("", language_of(lang))


@lru_cache(maxsize=16)
def _parser(lang: str, overrides: bytes) -> Parser:
    return Parser.configured(Site.for_language(lang), _settings(lang, overrides))


@lru_cache(maxsize=16)
def _selector(lang: str, overrides: bytes) -> Selector:
    return Selector(_settings(lang, overrides)[TextSettings])


def parse(wikitext: str, lang: str = "en", *, title: str = "", settings: Mapping[str, Any] | None = None) -> Page:
    """The page model of some wikitext. `settings` overrides the config, as a user's file would."""
    with _one_at_a_time:
        parser = _parser(lang, orjson.dumps(settings or {}))
        page, _ = parser.parse(Record(0, 0, "", 0, title, text=marks.remove(wikitext)))
        parser.complete([page])
    return page


def plain_text(page: Page, lang: str = "en", *, settings: Mapping[str, Any] | None = None) -> str:
    """What the text dataset keeps of a page: by default no tables, captions, infoboxes or appendices."""
    return _selector(lang, orjson.dumps(settings or {})).select(page).text


def read_pages(wiki_folder: str | os.PathLike[str], columns: Sequence[str] | None = None) -> Iterator[Page]:
    """Stream the pages of results such as `results/enwiki`. `columns` takes names, and prefixes such as `link_`."""
    from wikimill.model import page_store

    folder = Path(wiki_folder)
    folder = folder / "pages" if (folder / "pages").is_dir() else folder
    if not (shards := sorted(folder.glob("[0-9]*.parquet"))):
        raise WikimillError(f"{wiki_folder} holds no parsed pages. Give a wiki's results, such as results/enwiki.")
    wanted = None if columns is None else page_store.page_columns(*columns)
    return (page for shard in shards for page in page_store.read_pages(shard, wanted))
