"""Gather a dump's templates in the first pass of `wikimill wikiextractor`, and handle that tool's file of templates.

The dump is read into source/ and titles/ in a temporary folder, by the workflow's own jobs. The second pass takes the
articles from there, so the dump is unpacked only once.
"""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

from lxml import etree

from wikimill.core import store
from wikimill.core.config import UserConfig
from wikimill.core.files import atomic
from wikimill.model.site import MODULE, TEMPLATE, Site
from wikimill.readers.dumps import streams
from wikimill.readers.dumps.pages import split_pages
from wikimill.readers.dumps.reading import ReadingPosition, identify
from wikimill.readers.dumps.records import REDIRECTS, TEMPLATES, DumpError
from wikimill.readers.dumps.sources import BuildRequest
from wikimill.readers.dumps.xml import title_of
from wikimill.workflow.direct import build_directly

_DEFINITIONS = (TEMPLATE, MODULE)
_WHOLE_DUMP: dict[str, Any] = {"first_pages": None, "first_parts": None, "titles": None, "categories": [], "depth": 0}


@contextmanager
def read_wiki(
    dump: Path | None, templates_file: Path | None, near: Path | None, config: UserConfig, cores: int
) -> Iterator[Path]:
    """Yield a temporary wiki folder inside `near`. The file of templates is used if it exists, and else written."""
    if near:
        near.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".wikimill-", dir=near) as name:
        folder = Path(name).absolute()
        if dump is None or dump.is_fifo() or dump.is_char_device():  # The jobs cannot share a pipe.
            piped, dump = dump, folder / "piped-dump"
            with piped.open("rb") if piped else nullcontext(sys.stdin.buffer) as pipe, dump.open("wb") as copy:
                shutil.copyfileobj(pipe, copy)
        site, sources = identify(dump)[1], [str(dump)]
        if templates_file and templates_file.exists():
            _as_dump(templates_file, site, folder / "~templates.xml")
            sources.append(str(folder / "~templates.xml"))
        whole = UserConfig([*config.layers, {"dump": _WHOLE_DUMP}], config.origin)
        wiki_folder = build_directly(BuildRequest(whole, sources, folder / "results", ["titles"]), cores)
        if templates_file and not templates_file.exists():
            _write_templates(wiki_folder, templates_file)
        yield wiki_folder


def _as_dump(templates_file: Path, site: Site, target: Path) -> None:
    """Write the definitions as one more part of the dump. Their revision is 0, so the dump's own copies win."""
    with target.open("w", encoding="utf-8") as file:
        names = "".join(f'<namespace key="{key}">{escape(name)}</namespace>' for name, key in site.namespaces.items())
        file.write(
            f'<mediawiki xml:lang="{site.language}"><siteinfo><sitename>{escape(site.sitename)}</sitename>'
            f"<dbname>{escape(site.name)}</dbname><base>{escape(site.base)}</base>"
            f"<case>{'first-letter' if site.capital_links else 'case-sensitive'}</case>"
            f"<namespaces>{names}</namespaces></siteinfo>\n"
        )
        for title, text in _pages(templates_file):
            if (namespace := site.split_title(title)[0]) in _DEFINITIONS:
                file.write(
                    f"<page><title>{escape(title)}</title><ns>{namespace}</ns><id>0</id>"
                    f"<revision><id>0</id><text>{escape(text)}</text></revision></page>\n"
                )
        file.write("</mediawiki>\n")


def _pages(templates_file: Path) -> Iterator[tuple[str, str]]:
    """Yield each page's title and text. wikiextractor gives its modules the wrong namespace, and no revision."""
    parser, is_empty = etree.XMLParser(huge_tree=True), True
    with ReadingPosition(str(templates_file)).blamed(), templates_file.open("rb") as file:
        for _, page in split_pages(streams.chunks(file, streams.compression_of(file.read(8))), bare=True):
            try:
                element, is_empty = etree.fromstring(page, parser), False
            except etree.XMLSyntaxError as error:
                raise DumpError(f"the XML of the page '{title_of(page)}' is damaged ({error.args[0]})") from None
            yield element.findtext("title", ""), element.findtext(".//text", "")
        if is_empty and templates_file.stat().st_size:
            raise DumpError("it is no file of templates, as it holds no <page>")


def _write_templates(wiki_folder: Path, templates_file: Path) -> None:
    """Write the file as wikiextractor does, so that either tool can read it."""
    shards = sorted(path for kind in (TEMPLATES, REDIRECTS) for path in wiki_folder.glob(f"source/{kind}-*.parquet"))
    tables = (table for path in shards for table in store.row_groups(path, ["namespace", "title", "redirect", "text"]))
    with atomic(templates_file) as partial, partial.open("w", encoding="utf-8", newline="\n") as file:
        for table in tables:
            for namespace, title, redirect, text in zip(*map(store.to_python, table.columns), strict=True):
                if namespace in _DEFINITIONS:
                    body = escape(f"#REDIRECT [[{redirect.replace('_', ' ')}]]" if redirect else text)
                    file.write(
                        f"<page>\n   <title>{escape(title)}</title>\n   <ns>{namespace}</ns>\n"
                        f"   <text>{body}</text>\n</page>\n"
                    )
