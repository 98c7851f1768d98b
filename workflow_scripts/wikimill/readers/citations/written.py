"""The sources of a footnote in wikitext, from the parameters of its templates. No template is expanded."""

import re
from collections.abc import Mapping

from wikimill.readers.citations.source import Source, absolute, find_doi, find_isbn, trimmed
from wikimill.readers.wikitext.escaping import unescape
from wikimill.readers.wikitext.templates import calls
from wikimill.readers.wikitext.templates.plain import visible

_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.S)
_URL = re.compile(r"(?:https?:|ftp:|(?<![^\[\s=]))//[^\s\[\]<>\"|{}\x00-\x1f]++")
_LABEL = re.compile(r" ++((?:[^\[\]]|\[\[[^\[\]]*+\]\])++)\]")
_NUMBERED = re.compile(r"(\D*)([0-9]{0,2})(\D*)")
_YEAR = re.compile(r"\s*+[12][0-9]{3}[a-z]?\s*+")
_SIGNS = {"!": "|", "=": "=", "'": "'", "'s": "'s", "ndash": "–", "mdash": "—", "snd": " – ", "nbsp": " "}
_MAX_NESTING = 4
_MAX_CACHED_PARAMETERS = 10_000


class WrittenSources:
    def __init__(self, parameters: Mapping[str, str]) -> None:
        """`parameters` is the setting `templates.citations.parameters`."""
        self._field_of = {name: field for field, names in parameters.items() for name in names.split("|")}
        self._keys: dict[str, tuple[str, int]] = {}

    def __call__(self, wikitext: str) -> list[Source]:
        """One for each citation template, or else one for the footnote as a whole."""
        if "<!--" in wikitext:
            wikitext = _COMMENT.sub("", wikitext)
        cited: list[Source] = []
        shown = self._shown(wikitext, cited, 0)
        if len(cited) > 1:
            return cited
        source = cited[0] if cited else Source()
        source.text = visible(shown)
        if not source.url and (url := _URL.search(shown) or (not cited and _URL.search(wikitext))):
            is_bracketed = url.string[url.start() - 1 : url.start()] == "["
            source.url = absolute(unescape(url[0] if is_bracketed else trimmed(url[0].partition("''")[0])))
            if is_bracketed and not source.title and (label := _LABEL.match(url.string, url.end())):
                source.title = visible(label[1])
        source.doi = source.doi or (find_doi(wikitext) if "doi" in wikitext or "DOI" in wikitext else "")
        source.isbn = source.isbn or find_isbn(wikitext)
        return [source]

    def _shown(self, wikitext: str, cited: list[Source], nesting: int) -> str:
        """Each call gives way to its words, as far as its arguments tell them."""
        if "{{" not in wikitext:
            return wikitext
        pieces = calls.split_page(wikitext)
        pieces[1::2] = [self._call(call, cited, nesting + 1) if nesting < _MAX_NESTING else "" for call in pieces[1::2]]
        return "".join(pieces)

    def _call(self, inside: str, cited: list[Source], nesting: int) -> str:
        if "|" not in inside:
            return _SIGNS.get(inside.strip().lower(), "")
        fields: dict[tuple[str, int], str] = {}
        unnamed: list[str] = []
        for name, value in calls.arguments(inside).items():
            key = self._keys.get(name) or self._key(name)
            if key[0] and value:
                fields.setdefault(key, self._shown(value, [], nesting) if "{{" in value else value)
            elif name.isdecimal() and value.strip():
                unnamed.append(self._shown(value, cited, nesting).strip())
        if source := _cited(fields):
            cited.append(source)
            return source.text.replace("<", "&lt;")
        # A short citation names authors and a year. Any other template mostly wraps its last argument.
        if any(map(_YEAR.fullmatch, unnamed[1:])):
            return ", ".join(filter(None, [" ".join(unnamed), fields.get(("page", 1)), fields.get(("pages", 1))]))
        return unnamed[-1] if unnamed else ""

    def _key(self, parameter: str) -> tuple[str, int]:
        """The field that a parameter fills, and for which of several people."""
        found = _NUMBERED.fullmatch(parameter.lower())
        key = (self._field_of.get(found[1] + found[3], ""), int(found[2] or 1)) if found else ("", 0)
        if len(self._keys) < _MAX_CACHED_PARAMETERS:
            self._keys[parameter] = key
        return key


def _cited(fields: Mapping[tuple[str, int], str]) -> Source | None:
    first = {field: value for (field, number), value in fields.items() if number == 1}
    names = [visible(first[field]) for field in ("chapter", "title", "collection", "container") if field in first]
    if not names:
        return None
    people = sorted(number for field, number in fields if field == "authors.last")
    url = _URL.search(first.get("chapter_url") or first.get("url", ""))
    source = Source(
        url=absolute(unescape(url[0])) if url else "",
        title=names[0],
        authors=[visible(f"{fields.get(('authors.first', n), '')} {fields['authors.last', n]}") for n in people],
        date=visible(first.get("date", "")),
        container=names[1] if len(names) > 1 else "",
        publisher=visible(first.get("publisher", "")),
        doi=find_doi(first.get("doi", "")),
        isbn=find_isbn(first["isbn"], is_bare=True) if "isbn" in first else "",
    )
    parts = (", ".join(source.authors), *names, source.publisher, source.date)
    source.text = " ".join(part if part[-1] in ".?!" else f"{part}." for part in parts if part)
    return source
