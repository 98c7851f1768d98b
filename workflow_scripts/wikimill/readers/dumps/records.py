"""A page as read from a dump, before any parsing."""

from typing import NamedTuple

from wikimill.model.site import CATEGORY, MESSAGE, MODULE, TEMPLATE

MAX_RECORD_BYTES = 64 << 20
# Each shard of source/ has one file of each kind.
KINDS = ARTICLES, REDIRECTS, TEMPLATES = "articles", "redirects", "templates"
# The namespaces that are kept whatever the datasets hold, each with the name of its figure. They go with the templates.
SUPPORTING = {TEMPLATE: "templates", MODULE: "modules", CATEGORY: "categories", MESSAGE: "messages"}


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
