"""Parse wikitext and dumps, read parsed pages, and turn them into text, Markdown, passages or references."""

import os
import threading
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

import orjson

from wikimill.core.config import UserConfig
from wikimill.core.errors import WikimillError
from wikimill.core.receipts import read_seal
from wikimill.core.settings import Settings
from wikimill.datasets.articles import markdown as writer
from wikimill.datasets.articles.body import Bodies
from wikimill.datasets.articles.settings import ArticleSettings
from wikimill.datasets.passages.settings import PassageSettings
from wikimill.datasets.tables.settings import TableSettings
from wikimill.datasets.text.selection import Selector
from wikimill.datasets.text.settings import TextSettings
from wikimill.model import marks
from wikimill.model.page import Page, PageOrigin
from wikimill.model.site import Site, language_of
from wikimill.readers.dumps.records import Record
from wikimill.readers.dumps.settings import IngestSettings
from wikimill.readers.parser import Parser, reason_for
from wikimill.readers.settings import ParseSettings
from wikimill.readers.titles import Titles
from wikimill.readers.wikitext.templates.settings import TemplateSettings

if TYPE_CHECKING:
    from wikimill.datasets.references.rows import ReferenceRows

_one_at_a_time = threading.Lock()  # Parsers keep state between pages, so threads must take turns.
_NOT_IN_TEXT = ("id", "revision", "title", "kind", "link_target", "link_resolved", "hole_at")


class MissingArticleError(WikimillError, LookupError):
    pass


@lru_cache(maxsize=16)
def _settings(lang: str, overrides: bytes) -> Settings:
    return UserConfig([orjson.loads(overrides)]).settings("", language_of(lang))


@lru_cache(maxsize=16)
def _parser(lang: str, overrides: bytes) -> Parser:
    return Parser.configured(Site.for_language(lang), _settings(lang, overrides))


@lru_cache(maxsize=4)
def _wiki_parser(folder: Path, _built_at: int, overrides: bytes) -> Parser:
    site = Site.load(folder)
    settings = UserConfig([orjson.loads(overrides)]).settings(site.name, site.language)
    return Parser.configured(site, settings, Titles(folder))


def _built_at(folder: Path | None) -> int:
    """Return when a wiki's titles were built. It is part of each cache key, so that a rebuild is noticed."""
    return (folder / "titles").stat().st_mtime_ns if folder and (folder / "titles").is_dir() else 0


@lru_cache(maxsize=4)
def _reference_rows(lang: str, overrides: bytes, folder: Path | None, built_at: int) -> "ReferenceRows":
    from wikimill.datasets.references.rows import ReferenceRows

    parser = _wiki_parser(folder, built_at, overrides) if folder else _parser(lang, overrides)
    settings = _settings(lang, overrides)
    return ReferenceRows(parser, settings[ParseSettings], settings[TemplateSettings], settings[TextSettings], folder)


@lru_cache(maxsize=16)
def _selector(lang: str, overrides: bytes, folder: Path | None) -> Selector:
    return Selector(_settings(lang, overrides)[TextSettings], folder)


@lru_cache(maxsize=16)
def _bodies(lang: str, overrides: bytes, folder: Path | None = None) -> Bodies:
    settings = _settings(lang, overrides)
    return Bodies(settings[ArticleSettings], settings[TextSettings], settings[TableSettings], folder)


def parse(
    wikitext: str,
    lang: str = "en",
    *,
    title: str = "",
    templates: str | os.PathLike[str] | None = None,
    settings: Mapping[str, Any] | None = None,
) -> Page:
    """Parse some wikitext into a `Page`. `settings` overrides the config, as a user's file would.

    `templates` names a wiki's results, such as `results/enwiki`, whose language, templates and modules are then used.
    """
    overrides, origin = orjson.dumps(settings or {}), PageOrigin(lang)
    with _one_at_a_time:
        if templates:
            folder = Path(templates).expanduser().absolute()
            parser = _wiki_parser(folder, _built_at(folder), overrides)
            origin = PageOrigin(parser.site.language, folder, wiki=parser.site.name, base=parser.site.base)
        else:
            parser = _parser(lang, overrides)
        page, _ = parser.parse(Record(0, 0, "", 0, title, text=marks.remove(wikitext)))
    page.origin = origin
    return page


def _origin(page: Page, lang: str) -> PageOrigin:
    origin = page.origin or PageOrigin("en")
    return replace(origin, language=lang, wiki="") if lang and lang != origin.language else origin


def _require(origin: PageOrigin, columns: Sequence[str]) -> None:
    """Refuse a page that was read without some of the columns. They would be empty, and pass for an empty page."""
    if origin.columns is not None:
        from wikimill.model.page_store import page_columns

        wanted = [name for name in columns if not origin.columns.issuperset(page_columns(name))]
        if wanted:
            raise WikimillError(f"The page was read with too few columns. Add {wanted} to those of read_pages.")


def plain_text(page: Page, lang: str = "", *, settings: Mapping[str, Any] | None = None) -> str:
    """Return a page as the text dataset has it, by default without tables, captions, infoboxes or appendices."""
    origin = _origin(page, lang)
    selector = _selector(origin.language, orjson.dumps(settings or {}), origin.folder)
    _require(origin, [name for name in selector.columns if name not in _NOT_IN_TEXT])
    return selector.select(page).text


def markdown(page: Page, lang: str = "", *, settings: Mapping[str, Any] | None = None) -> str:
    """Return a page as the articles dataset has it. `lang` is by default the page's own language."""
    origin, overrides = _origin(page, lang), orjson.dumps(settings or {})
    bodies = _bodies(origin.language, overrides, origin.folder)
    chosen = _settings(origin.language, overrides)[ArticleSettings]
    _require(origin, ["title", *(name for name in bodies.columns if name not in _NOT_IN_TEXT), *writer.columns(chosen)])
    return writer.markdown(page, bodies.body(page), chosen, _site(origin))


def passages(page: Page, lang: str = "", *, settings: Mapping[str, Any] | None = None) -> list[dict[str, Any]]:
    """Return a page's rows of the passages dataset."""
    from wikimill.core.store import to_table
    from wikimill.datasets.passages import cutting, stage

    origin, overrides = _origin(page, lang), orjson.dumps(settings or {})
    bodies, chosen = _bodies(origin.language, overrides, origin.folder), _settings(origin.language, overrides)
    _require(origin, [*bodies.columns, *cutting.COLUMNS])
    body = bodies.unless_skipped(page, Counter())
    rows = cutting.PassageRows(chosen[PassageSettings], chosen[ArticleSettings], _site(origin))
    return to_table(rows.of(page, body) if body else [], stage.SCHEMA).to_pylist()


def references(page: Page, lang: str = "", *, settings: Mapping[str, Any] | None = None) -> list[dict[str, Any]]:
    """Return a page's rows of the references dataset. They use its wiki's templates, if it was read with them."""
    from wikimill.core.store import to_table
    from wikimill.datasets.references.stage import SCHEMA

    origin = _origin(page, lang)
    folder = origin.folder and origin.folder.absolute()
    with _one_at_a_time:
        rows = _reference_rows(origin.language, orjson.dumps(settings or {}), folder, _built_at(folder))
        _require(origin, rows.columns)
        return to_table(rows.of(page), SCHEMA).to_pylist()


def _site(origin: PageOrigin) -> Site:
    return Site(origin.wiki, origin.language, origin.base) if origin.wiki else Site.for_language(origin.language)


def iter_pages(
    dump: str | os.PathLike[str] | IO[Any],
    *,
    templates: str | os.PathLike[str] | None = None,
    settings: Mapping[str, Any] | None = None,
) -> Iterator[Page]:
    """Stream the articles of an XML or HTML dump, given by its path or as an open file. Nothing is written.

    A page that fails is left out with a warning. One pass cannot know the wiki's templates and redirects.
    `templates` names results of the wiki that have them.
    """
    from wikimill.readers.dumps.opened import OpenDump
    from wikimill.readers.dumps.reading import DumpFile, identify

    folder = Path(templates).expanduser() if templates else None
    source = Path(dump).expanduser() if isinstance(dump, str | os.PathLike) else OpenDump(dump)
    site = Site.load(folder) if folder else identify(source)[1] if isinstance(source, Path) else source.site
    configured = UserConfig([dict(settings or {})]).settings(site.name, site.language)
    wanted = site.chosen_namespaces(configured[IngestSettings].namespaces)
    if isinstance(source, Path):
        batches: Iterator[list[Record]] = (each for _, each in DumpFile(source, wanted).read(0, source.stat().st_size))
    else:
        batches = source.read(wanted)
    parser = Parser.configured(site, configured, Titles(folder) if folder else None)

    def pages() -> Iterator[Page]:
        for records in batches:
            parsed = parser.parse_all(each for each in records if each.namespace in wanted and not each.redirect)
            for record, error in parsed.failed:
                warnings.warn(f"{record.title} (page {record.id}) is left out: {reason_for(error)}", stacklevel=2)
            yield from _from(PageOrigin(site.language, folder, wiki=site.name, base=site.base), parsed.pages())

    return pages()


def read_pages(wiki_folder: str | os.PathLike[str], columns: Sequence[str] | None = None) -> Iterator[Page]:
    """Stream the pages of results such as `results/enwiki`. `columns` takes names, and prefixes such as `link_`."""
    from wikimill.model import page_store

    folder = Path(wiki_folder)
    folder = folder / "pages" if (folder / "pages").is_dir() else folder
    if not (shards := sorted(folder.glob("[0-9]*.parquet"))):
        raise WikimillError(f"{wiki_folder} holds no parsed pages. Give a wiki's results, such as results/enwiki.")
    wanted = None if columns is None else page_store.page_columns(*columns)
    pages = (page for shard in shards for page in page_store.read_pages(shard, wanted))
    read = None if wanted is None else frozenset(wanted)
    if not (folder.parent / "titles").is_dir():
        return _from(PageOrigin("en", columns=read), pages)
    site = Site.load(folder.parent)
    return _from(PageOrigin(site.language, folder.parent, read, site.name, site.base), pages)


def read_page(results: str | os.PathLike[str], title: str, columns: Sequence[str] | None = None) -> Page:
    """Return one page of results such as `results/enwiki`, by its title or URL and after redirects.

    The title index names its shard, and only one row group of that is read. A page that is not there is an error.
    """
    from wikimill.datasets.retrieval import page_by_id, page_by_title
    from wikimill.model.page_store import page_columns
    from wikimill.readers.typed_titles import own_url, possible_titles

    folder = Path(results).expanduser()
    site, titles = Site.load(folder), Titles(folder)
    if not read_seal(folder / "pages"):
        raise WikimillError(f"{folder} holds no finished pages/. Build them with wikimill run.")
    wanted = None if columns is None else page_columns("id", "title", *columns)
    found = (page_by_title(folder, titles, each, wanted) for each in possible_titles(title, site) if each in titles)
    page = next(found, None)
    if page is None and (url := own_url(title, site)) and url.page_id:
        page = page_by_id(folder, url.page_id)
    if page is None:
        raise MissingArticleError(f"{folder} has no article '{title}'.")
    page.origin = PageOrigin(site.language, folder, None if wanted is None else frozenset(wanted), site.name, site.base)
    return page


def _from(origin: PageOrigin, pages: Iterable[Page]) -> Iterator[Page]:
    for page in pages:
        page.origin = origin
        yield page
