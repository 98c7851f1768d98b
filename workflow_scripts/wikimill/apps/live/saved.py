"""Read a page that was saved as a file of HTML or wikitext, perhaps compressed with gzip."""

import gzip
import re
import zlib
from contextlib import suppress
from pathlib import Path

from wikimill.apps.live.address import BadAddressError, Wiki, read_address
from wikimill.apps.live.settings import LiveSettings
from wikimill.core.errors import WikimillError
from wikimill.model import marks
from wikimill.readers.dumps.records import MAX_RECORD_BYTES, Record

_MARKUP_OF_SUFFIX = {
    **dict.fromkeys([".html", ".htm", ".xhtml"], "html"),
    **dict.fromkeys([".wiki", ".wikitext", ".mediawiki", ".txt"], "wikitext"),
}
_DUMP_SUFFIXES = {".xml", ".bz2", ".ndjson", ".tar"}
_HTML_START = re.compile(r"\s*<(?:!doctype|html|div class=\"[^\"]*mw-parser-output)", re.I)


def _without_gz(path: Path) -> Path:
    return path.with_suffix("") if path.suffix.lower() == ".gz" else path


def looks_like_file(written: str) -> bool:
    """Tell whether a name ends as a file's does, so that a mistyped path is not sent to the wiki as a title."""
    return re.search(r"\.(?:x?html?|wiki|wikitext|mediawiki|gz)$", written) is not None


def read_text(path: Path) -> str:
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            content = file.read(MAX_RECORD_BYTES + 1)
        if len(content) > MAX_RECORD_BYTES:
            raise WikimillError(f"{path} is larger than {MAX_RECORD_BYTES >> 20} MB")
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise WikimillError(f"{path} is not UTF-8 text (at byte {error.start}): save it as UTF-8") from None
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise WikimillError(f"{path} is damaged or cut off ({error})") from None
    if "\0" in text:
        raise WikimillError(f"{path} is not UTF-8 text: save it as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def read_saved(path: Path, via: str | None, settings: LiveSettings) -> tuple[Record, Wiki | None]:
    """Return a saved page, and its wiki if it names one. It has the title that it states, or else the file's name."""
    name = _without_gz(path)
    if name.suffix.lower() in _DUMP_SUFFIXES:
        raise WikimillError(f"{path} looks like a dump. For its tables: wikimill run {path} --only tables")
    text = read_text(path)
    evident = "html" if _HTML_START.match(text) else _MARKUP_OF_SUFFIX.get(name.suffix.lower())
    if via == "wikitext" and evident == "html":
        raise WikimillError(f"{path} is HTML, and cannot be read with --via wikitext")
    if (via or evident) != "html":
        return Record(0, 0, "", 0, name.stem, text=marks.remove(text)), None
    from wikimill.readers.html.identity import identify

    url, language, revision = identify(text)
    title, wiki = name.stem, None
    with suppress(BadAddressError):
        wiki = Wiki.named(language)
    with suppress(BadAddressError):
        address = read_address(url, settings)
        if address.wiki:
            title, wiki = marks.remove(address.title).replace("_", " ") or title, address.wiki
    return Record(0, revision, "", 0, title, text=text, markup="html"), wiki
