"""wikimill's Python API. Names are imported on first use, so that the command line starts quickly."""

from importlib import import_module
from typing import Any

_MODULE_OF = {
    "parse": "wikimill.api",
    "read_pages": "wikimill.api",
    "plain_text": "wikimill.api",
    "Page": "wikimill.page",
    "Block": "wikimill.page",
    "WikimillError": "wikimill.errors",
    "page_tables": "wikimill.tables.api",
    "Linker": "wikimill.linking.linker",
}
__all__ = list(_MODULE_OF)


def __getattr__(name: str) -> Any:
    if name not in _MODULE_OF:
        raise AttributeError(f"module 'wikimill' has no attribute '{name}'")
    return getattr(import_module(_MODULE_OF[name]), name)
