"""Inline lists, tables of words, and the names of languages and countries."""

import re

from wikimill.readers.wikitext.templates.frames import PageRun

_MAX_OPTION = 20  # A page can pass options too, and they are repeated for each item.
_MAX_MATCHED = 300  # This keeps any expression from taking long.


def unnamed(values: dict[str, str]) -> list[str]:
    keys = [key for key in values if key.isdecimal() and len(key) < 6]
    return [values[key] for key in sorted(keys, key=int)]


def join(values: dict[str, str], run: PageRun) -> str:
    """Join the unnamed arguments, after each is looked up in `_table` and put into `_each` in place of its $."""
    items = unnamed(values)
    if "_table" in values:
        table = run.language.table(values["_table"])
        items = [table.get(item, item) for item in items]
    if "_languages" in values:
        items = [run.language.language_name(item) or item for item in items]
    if "_each" in values:
        items = [values["_each"][:_MAX_OPTION].replace("$", item, 1) for item in items]
    if "_last" in values and len(items) > 1:
        items[-2:] = [values["_last"][:_MAX_OPTION].join(items[-2:])]
    return values.get("_with", "")[:_MAX_OPTION].join(items)


def lookup(values: dict[str, str], run: PageRun) -> str:
    """Look a key up in a table of words. The arguments are the table, the key and a default."""
    return run.language.table(values.get("1", "")).get(values.get("2", ""), values.get("3", ""))


def replace(values: dict[str, str], run: PageRun) -> str:
    """Rewrite a text by a table of `templates.rewrites`. The arguments are the text and the table.

    Only the start of a long text is matched. With `end`, only its end is matched, and the rest is dropped.
    """
    text = values.get("1", "")
    start = max(len(text) - _MAX_MATCHED, 0) if "end" in values else 0
    for pattern, replacement in run.language.settings.rewrites.get(values.get("2", ""), {}).items():
        if found := re.fullmatch(pattern, text[start : start + _MAX_MATCHED], re.S):
            return found.expand(replacement) + text[start + _MAX_MATCHED :]
    return text


def language(values: dict[str, str], run: PageRun) -> str | None:
    """Name a language. With `after`, the name is a label: `after` follows it, and an unknown code gives nothing."""
    name = run.language.language_name(values.get("1", ""))
    if "after" in values:
        return name and name + values["after"]
    return name or values.get("2")


def country(values: dict[str, str], run: PageRun) -> str | None:
    return run.language.country_name(values.get("1", "")) or values.get("2")
