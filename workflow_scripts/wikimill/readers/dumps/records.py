"""A page as read from a dump, before any parsing."""

from typing import NamedTuple

from wikimill.model.site import CATEGORY, MESSAGE, MODULE, TEMPLATE

MAX_RECORD_BYTES = 64 << 20
# Each shard of source/ has one file of each kind.
KINDS = ARTICLES, REDIRECTS, TEMPLATES = "articles", "redirects", "templates"
# These namespaces are always kept, and are stored with the templates. Each comes with the name of its figure.
SUPPORTING = {TEMPLATE: "templates", MODULE: "modules", CATEGORY: "categories", MESSAGE: "messages"}


class Record(NamedTuple):
    id: int
    revision: int
    timestamp: str
    namespace: int
    title: str  # It has its namespace, and is written with spaces.
    redirect: str = ""
    text: str = ""
    markup: str = "wikitext"  # It is "wikitext" or "html".
    wikidata: str = ""


class DumpError(Exception):
    """A fault in a dump. The caller that knows the file and the position adds them to the message."""
