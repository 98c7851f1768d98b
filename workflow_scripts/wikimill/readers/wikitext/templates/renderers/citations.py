"""Render a citation template that the dump does not define, and note its fields in the page.

The call's arguments are sorted into fields. A style from the config is a list of pieces, such as ". {publisher}", and
those whose fields are all present are joined into the citation's words.
"""

import re
from functools import lru_cache

import orjson

from wikimill.model import marks
from wikimill.readers.citation_parameters import ParameterMeanings, configured_meanings
from wikimill.readers.wikitext.templates.frames import PageRun
from wikimill.readers.wikitext.templates.language import TemplateLanguage
from wikimill.readers.wikitext.templates.plain import visible

_FIELD = re.compile(r"\{([!?]?)(\w+)\}")
_YEAR = re.compile(r"(?<![0-9])[12][0-9]{3}(?![0-9])")
_DOUBLE_STOP = re.compile(rf"\.((?:\]\]|[\]\"{marks.ITALIC}])*+)\.(?!\.)(?= |$)")
_is_count = re.compile(r"[0-9]{1,2}").fullmatch
_NOTED = ("title", "chapter", "container", "isbn", "publisher")
_MAX_CACHED_LAYOUTS = 10_000
_URL_ESCAPES = str.maketrans({" ": "%20", "[": "%5B", "]": "%5D", "\n": "", '"': "%22"})


def _piece(written: str) -> tuple[set[str], set[str], str]:
    """Return the fields that a piece of a style needs, those that it must lack, and its format string."""
    fields = _FIELD.findall(written)
    text = _FIELD.sub(lambda field: "" if field[1] else f"\0{field[2]}\1", written)
    text = text.replace("''", marks.ITALIC).replace("{", "{{").replace("}", "}}").replace("\0", "{").replace("\1", "}")
    return {name for sign, name in fields if sign != "!"}, {name for sign, name in fields if sign == "!"}, text


class _Citations:
    def __init__(self, language: TemplateLanguage) -> None:
        settings = language.settings.citations
        self._styles = {name: list(map(_piece, pieces)) for name, pieces in settings.styles.items()}
        self.meanings = ParameterMeanings(configured_meanings(settings.parameters))
        self._layouts: dict[tuple[str, frozenset[str]], str] = {}

    def layout(self, style: str, present: frozenset[str]) -> str:
        """Return a format string of the style's pieces whose fields are all there."""
        if (style, present) not in self._layouts:
            if len(self._layouts) > _MAX_CACHED_LAYOUTS:
                self._layouts.clear()
            pieces = self._styles.get(style, [])
            kept = [text for needed, barred, text in pieces if needed <= present and barred.isdisjoint(present)]
            self._layouts[style, present] = "".join(kept).lstrip(".,:; ")
        return self._layouts[style, present]


_citations = lru_cache(maxsize=8)(_Citations)


def citation(values: dict[str, str], run: PageRun) -> str | None:
    """Return a citation's words, or None if it names no work.

    `_style` is a key of `citations.styles`, and `_type` is the kind of work if the fields do not tell it.
    """
    citations, language = _citations(run.language), run.language
    style, meanings = values.get("_style", ""), citations.meanings
    fields: dict[str, str] = {}
    people: dict[str, dict[int, dict[str, str]]] = {}
    for parameter, value in values.items():
        field, number, _ = meanings[parameter]
        if "." in field:
            role, _, part = field.partition(".")
            people.setdefault(role, {}).setdefault(number, {})[part] = value
        elif field:
            fields[field] = value.replace("\n", " ") if "\n" in value else value
    if "title" not in fields and "chapter" not in fields and "container" not in fields:
        return None
    if "publication_date" in fields:
        fields.setdefault("date", fields["publication_date"])
    if "collection" in fields:  # The title is then that of an entry in the collection.
        fields |= {"chapter": fields["title"]} if "title" in fields else {}
        fields["title"] = fields.pop("collection")
    kind = values.get("_type") or ("journal" if "container" in fields else "book")
    note: dict[str, str | list[str]] = {"type": kind}
    for field in _NOTED:
        if field in fields:
            note[field] = visible(fields[field])
    if year := _YEAR.search(fields.get("date", "")):
        note["year"] = year[0]
    for field, persons in people.items():
        ordered = [person for _, person in sorted(persons.items()) if "last" in person]
        if ordered:
            if field != "translators":
                note[field] = [visible(f"{p['first']} {p['last']}" if "first" in p else p["last"]) for p in ordered]
            fields[field] = _names(ordered, language.table(f"{style}_names"))
            if len(ordered) > 1:
                fields[f"several_{field}"] = ""
    _finish(fields)
    text = citations.layout(style, frozenset(fields)).format_map(fields)
    noted = run.use_page().builder.note("citation", orjson.dumps(note).decode())
    return noted + _DOUBLE_STOP.sub(_one_stop, text)


def may_hide_a_link(values: dict[str, str], run: PageRun) -> bool:
    """Tell whether a call has a link that the wiki's template may drop.

    A mask or a switch such as `display-authors=0` can hide a name, and an address can take the link of a title.
    """
    meanings = _citations(run.language).meanings
    fields = [(meanings[parameter].field, value) for parameter, value in values.items()]
    linked = {field for field, value in fields if "[[" in value or field.endswith("link")}
    if any("." in field for field in linked) and any(_is_switch(field, value) for field, value in fields):
        return True
    has_address = any(field in ("url", "chapter_url") for field, _ in fields)
    return has_address and not linked.isdisjoint(("title", "title_link", "chapter"))


def _is_switch(field: str, value: str) -> bool:
    return field.endswith(".mask") or (not field and bool(_is_count(value)))


def _one_stop(stops: re.Match[str]) -> str:
    return stops[0][:-1]


def _names(persons: list[dict[str, str]], words: dict[str, str]) -> str:
    names = []
    for person in persons:
        name = person["last"]
        if "first" in person:
            name = f"{name}, {person['first']}" if "inverted" in words else f"{person['first']} {name}"
        if mask := person.get("mask"):
            name = "—" * int(mask) if mask.isdecimal() and len(mask) == 1 else mask
        elif "link" in person:
            name = f"[[{person['link']}|{name}]]"
        if name:
            names.append(name)
    separator = words.get("separator", ", ")
    if len(names) > 1 and "last" in words:
        return separator.join(names[:-1]) + words["last"] + names[-1]
    return separator.join(names)


def _finish(fields: dict[str, str]) -> None:
    """Link the titles, and tidy what the real templates tidy."""
    if "title_link" in fields and "title" in fields:
        fields["title"] = f"[[{fields['title_link']}|{fields['title']}]]"
    for field, address in (("title", "url"), ("chapter", "chapter_url")):
        url = fields.get(address, "")
        if url.startswith(("http", "//")) and field in fields and "[" not in fields[field] and "]" not in fields[field]:
            fields[field] = f"[{url.translate(_URL_ESCAPES) if ' ' in url or '[' in url else url} {fields[field]}]"
    if "pages" in fields:
        if fields["pages"].isdecimal():
            fields["page"] = fields.pop("pages")
        elif "[" not in fields["pages"]:
            fields["pages"] = fields["pages"].replace("-", "–")
    if "isbn" in fields:
        fields["isbn"] = fields["isbn"].removeprefix("ISBN").lstrip()
