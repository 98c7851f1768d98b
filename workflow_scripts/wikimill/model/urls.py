"""Take apart the URL of a wiki's page, in any of the forms that a browser or an API shows."""

import re
import unicodedata
from typing import NamedTuple
from urllib.parse import SplitResult, parse_qs, unquote, urlsplit

_URL = re.compile(r"(?:[a-z]+:)?//[^\s/]|[a-z-]+(?:\.m)?\.wik[a-z]+\.org/", re.I)
# This matches /wiki/X, a script variant's /zh-tw/X or /sr/X, and the REST API's /api/rest_v1/page/html/X.
_PAGE_PATH = re.compile(
    r"/(?:wiki|api/rest_v1/page/html|(?:w/)?index\.php|(?P<variant>[a-z]{2,3}(?:-[a-z]+){0,2}))/(?P<title>.+)", re.S
)


class PageUrl(NamedTuple):
    """The parts of a page's URL. Those that the URL does not state are empty or zero."""

    parts: SplitResult
    title: str
    revision: int
    page_id: int
    variant: str


def is_url(written: str) -> bool:
    return bool(_URL.match(written.strip()))


def read_url(written: str) -> PageUrl:
    """Return the parts of a URL, or raise ValueError if it is malformed."""
    url = urlsplit(written if "//" in written[:12] else f"//{written}")
    query = {key: values[0] for key, values in parse_qs(url.query).items()}
    path = _PAGE_PATH.fullmatch(url.path)
    title = unicodedata.normalize("NFC", unquote(path["title"]) if path else query.get("title", ""))
    revision, page_id = (_number(query.get(key, "")) for key in ("oldid", "curid"))
    return PageUrl(url, title, revision, page_id, query.get("variant") or (path and path["variant"]) or "")


def _number(written: str) -> int:
    return int(written) if re.fullmatch(r"[0-9]{1,12}", written) else 0
