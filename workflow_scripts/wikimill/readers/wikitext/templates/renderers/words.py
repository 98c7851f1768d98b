"""Inline lists, tables of words, and the names of languages and countries."""

import re

from wikimill.readers.wikitext.templates.frames import Run

_MAX_OPTION = 20  # a page can pass options too, and they are repeated for each item
_MAX_MATCHED = 300  # so that no expression can take long


def unnamed(values: dict[str, str]) -> list[str]:
    keys = [key for key in values if key.isdecimal() and len(key) < 6]
    return [values[key] for key in sorted(keys, key=int)]


def join(values: dict[str, str], run: Run) -> str:
    """The unnamed arguments, each looked up in `_table` and put into `_each` at its $."""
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


def lookup(values: dict[str, str], run: Run) -> str:
    """Table, key, default."""
    return run.language.table(values.get("1", "")).get(values.get("2", ""), values.get("3", ""))


def replace(values: dict[str, str], run: Run) -> str:
    """Text, and a table of `templates.rewrites`. Only its start is matched; with `end`, only its end is, and kept."""
    text = values.get("1", "")
    start = max(len(text) - _MAX_MATCHED, 0) if "end" in values else 0
    for pattern, replacement in run.language.settings.rewrites.get(values.get("2", ""), {}).items():
        if found := re.fullmatch(pattern, text[start : start + _MAX_MATCHED], re.S):
            return found.expand(replacement) + text[start + _MAX_MATCHED :]
    return text


def language(values: dict[str, str], run: Run) -> str | None:
    """With `after`, the name is a label: that follows it, and a code with no name gives nothing."""
    name = run.language.language_name(values.get("1", ""))
    if "after" in values:
        return name and name + values["after"]
    return name or values.get("2")


def country(values: dict[str, str], run: Run) -> str | None:
    return run.language.country_name(values.get("1", "")) or values.get("2")
