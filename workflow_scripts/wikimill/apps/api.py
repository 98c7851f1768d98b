"""Parse wikitext and dumps, read parsed pages, and write them as text or Markdown, from Python."""

import os
import threading
import warnings
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import orjson

from wikimill.core.config import UserConfig
from wikimill.core.errors import WikimillError
from wikimill.core.settings import Settings
from wikimill.datasets.articles import markdown as writer
from wikimill.datasets.articles.body import Bodies
from wikimill.datasets.articles.settings import ArticleSettings
from wikimill.datasets.tables.settings import TableSettings
from wikimill.datasets.text.selection import Selector
from wikimill.datasets.text.settings import TextSettings
from wikimill.model import marks
from wikimill.model.page import Page
from wikimill.model.site import Site, language_of
from wikimill.readers.dumps.records import Record
from wikimill.readers.dumps.settings import IngestSettings
from wikimill.readers.parser import Parser, reason_for
from wikimill.readers.titles import Titles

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


@lru_cache(maxsize=16)
def _bodies(lang: str, overrides: bytes) -> Bodies:
    settings = _settings(lang, overrides)
    return Bodies(settings[ArticleSettings], settings[TextSettings], settings[TableSettings])


def parse(wikitext: str, lang: str = "en", *, title: str = "", settings: Mapping[str, Any] | None = None) -> Page:
    """The page model of some wikitext. `settings` overrides the config, as a user's file would."""
    with _one_at_a_time:
        parser = _parser(lang, orjson.dumps(settings or {}))
        page, _ = parser.parse(Record(0, 0, "", 0, title, text=marks.remove(wikitext)))
        parser.complete([page])
    return page


def plain_text(page: Page, lang: str = "", *, settings: Mapping[str, Any] | None = None) -> str:
    """What the text dataset keeps of a page: by default no tables, captions, infoboxes or appendices."""
    return _selector(lang or page.language or "en", orjson.dumps(settings or {})).select(page).text


def markdown(page: Page, lang: str = "", *, settings: Mapping[str, Any] | None = None) -> str:
    """A page as the articles dataset has it. `lang` is by default the page's own."""
    lang, overrides = lang or page.language or "en", orjson.dumps(settings or {})
    site = Site(page.wiki, lang) if page.wiki else Site.for_language(lang)
    return writer.markdown(page, _bodies(lang, overrides).body(page), _settings(lang, overrides)[ArticleSettings], site)


def iter_pages(
    dump: str | os.PathLike[str],
    *,
    templates: str | os.PathLike[str] | None = None,
    settings: Mapping[str, Any] | None = None,
) -> Iterator[Page]:
    """Stream the articles of an XML or HTML dump, writing nothing. A page that fails is left out with a warning.

    One pass cannot know the wiki's templates and redirects. `templates` names results of the wiki that have them.
    """
    from wikimill.readers.dumps.reading import DumpFile, identify

    path, folder = Path(dump).expanduser(), Path(templates).expanduser() if templates else None
    site = Site.load(folder) if folder else identify(path)[1]
    configured = UserConfig([dict(settings or {})]).settings(site.name, site.language)
    namespaces = configured[IngestSettings].namespaces
    file, wanted = DumpFile(path, namespaces), site.chosen_namespaces(namespaces)
    parser = Parser.configured(site, configured, Titles(folder) if folder else None)

    def pages() -> Iterator[Page]:
        for _, records in file.read(0, path.stat().st_size):
            batch = []
            for record in (each for each in records if each.namespace in wanted and not each.redirect):
                try:
                    batch.append(parser.parse(record)[0])
                except Exception as error:  # one bad page must not end the stream
                    warnings.warn(f"{record.title} (page {record.id}) is left out: {reason_for(error)}", stacklevel=2)
            parser.complete(batch)
            yield from batch

    return pages()


def read_pages(wiki_folder: str | os.PathLike[str], columns: Sequence[str] | None = None) -> Iterator[Page]:
    """Stream the pages of results such as `results/enwiki`. `columns` takes names, and prefixes such as `link_`."""
    from wikimill.model import page_store

    folder = Path(wiki_folder)
    folder = folder / "pages" if (folder / "pages").is_dir() else folder
    if not (shards := sorted(folder.glob("[0-9]*.parquet"))):
        raise WikimillError(f"{wiki_folder} holds no parsed pages. Give a wiki's results, such as results/enwiki.")
    wanted = None if columns is None else page_store.page_columns(*columns)
    return (page for shard in shards for page in page_store.read_pages(shard, wanted))
