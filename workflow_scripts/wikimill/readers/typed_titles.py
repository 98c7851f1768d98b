"""Turn a title or URL as a person wrote it into the title under which a wiki keeps the page."""

import html
import re
import unicodedata
from collections.abc import Iterator

from wikimill.model.site import MAIN, Site
from wikimill.model.urls import PageUrl, is_url, read_url

# This matches what a list or a spreadsheet puts around a title. Real titles can look the same, so the words are first
# tried as they are.
_DECORATED = re.compile(r"""(?:[-*•]\s+|\d+[.)]\s+)?(?P<quote>["']?)(?P<title>.+?)(?P=quote)[,;]*""", re.S)


def own_url(written: str, site: Site) -> PageUrl | None:
    """Return the parts of a URL of this wiki, and None for anything else."""
    try:
        url = read_url(written.strip()) if is_url(written) else None
    except ValueError:
        return None
    host = (url.parts.hostname or "").replace(".m.", ".") if url else ""
    return url if host == site.server.removeprefix("https://").partition(":")[0] else None


def possible_titles(written: str, site: Site, namespace: int = MAIN) -> Iterator[str]:
    """Yield what the words may stand for, the most literal reading first, in the form that `Titles` takes."""
    written = unicodedata.normalize("NFC", written.strip())
    bare = _DECORATED.fullmatch(written.partition("\t")[0].strip())
    for reading in dict.fromkeys([written, html.unescape(written), *([bare["title"]] if bare else [])]):
        if is_url(reading):
            reading = url.title if (url := own_url(reading, site)) else ""
        found_namespace, name = site.split_title(reading.partition("#")[0], namespace)
        if name:
            yield site.full_title(found_namespace, name)
