"""The Python half of the library. Importing it registers every service."""

from collections.abc import Callable
from typing import Any

from wikimill.readers.wikitext.lua.services import frames, languages, pages, texts, wiki

__all__ = ["FACTS", "frames", "languages", "pages", "texts", "wiki"]

# Each takes the site and strings, and always gives the same answer.
FACTS: dict[str, Callable[..., Any]] = {
    "site": wiki.site_facts,
    "namespace_number": wiki.namespace_number,
    "interwikis": wiki.interwikis,
    "language_names": languages.language_names,
    "language": languages.language_facts,
}
