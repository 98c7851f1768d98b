"""wikimill's Python API. Names are imported on first use, so that the command line starts quickly."""

from importlib import import_module
from typing import Any

_MODULE_OF = {
    "parse": "wikimill.apps.api",
    "read_page": "wikimill.apps.api",
    "read_pages": "wikimill.apps.api",
    "plain_text": "wikimill.apps.api",
    "iter_pages": "wikimill.apps.api",
    "markdown": "wikimill.apps.api",
    "passages": "wikimill.apps.api",
    "references": "wikimill.apps.api",
    "Page": "wikimill.model.page",
    "Block": "wikimill.model.page",
    "WikimillError": "wikimill.core.errors",
    "page_tables": "wikimill.apps.tables.api",
    "Job": "wikimill.datasets.job",
    "SettingsSection": "wikimill.core.settings",
    "Linker": "wikimill.datasets.linker.linker",
}
__all__ = list(_MODULE_OF)


def __dir__() -> list[str]:
    return __all__


def __getattr__(name: str) -> Any:
    if name not in _MODULE_OF:
        raise AttributeError(f"module 'wikimill' has no attribute '{name}'")
    return getattr(import_module(_MODULE_OF[name]), name)
