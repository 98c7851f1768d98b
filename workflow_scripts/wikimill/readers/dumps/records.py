"""A page as read from a dump, before any parsing."""

from typing import NamedTuple

MAX_RECORD_BYTES = 64 << 20
# Each shard of source/ has one file of each kind.
KINDS = ARTICLES, REDIRECTS, TEMPLATES = "articles", "redirects", "templates"


class Record(NamedTuple):
    id: int
    revision: int
    timestamp: str
    namespace: int
    title: str  # with its namespace, and with spaces
    redirect: str = ""
    text: str = ""
    markup: str = "wikitext"  # or html
    wikidata: str = ""


class DumpError(Exception):
    """What is wrong with a dump. Whoever knows the file and the place adds them."""
