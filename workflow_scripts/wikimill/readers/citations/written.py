"""The sources of a footnote in wikitext. Citation templates are read from their parameters, and are not expanded."""

import re
from collections.abc import Mapping
from functools import lru_cache

from wikimill.model import footnotes, marks
from wikimill.readers.citations.numbering import NAMING_PARAMETERS
from wikimill.readers.citations.parameters import Key, Parameters
from wikimill.readers.citations.source import (
    Source,
    absolute,
    find_doi,
    find_isbn,
    gathered,
    own_address,
    resolved,
    trimmed,
)
from wikimill.readers.dumps.records import Record
from wikimill.readers.parser import Parser
from wikimill.readers.wikitext.escaping import escape, unescape
from wikimill.readers.wikitext.templates import calls
from wikimill.readers.wikitext.templates.plain import visible

_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.S)
_URL = re.compile(r"(?:(?:https?|ftp):|(?<![^\[\s=]))//(?:[^\s\[\]<>\"{}'\x00-\x1f]|'(?!'))++", re.I)
_LABEL = re.compile(r" *+((?:[^\[\]]|\[\[[^\[\]]*+\]\]|\[[^\[\]]*+\])*+)\]")
_YEAR = re.compile(r"\s*+[12][0-9]{3}[a-z]?\s*+")
_NAMES = ("chapter", "title", "collection", "container")  # from the part to the whole
_PAGES = (("page", 1), ("pages", 1))  # written after a colon, since "p." is English
_DOUBLE_STOP = re.compile(r"(?<!\.)\.\.(?!\S)")  # ours after a citation, and the page's own
_WORD = "ǂ"  # goes on each side of a call, since one that is unknown and stands alone is taken for a box
_MAX_NESTING = 4
_MAX_CACHED_CALLS = 10_000
_MAX_EXPANDED_CALLS = 2000  # on a page


class WrittenSources:
    def __init__(self, parameters: Parameters, parser: Parser) -> None:
        self._parameters, self._parser = parameters, parser
        self._expanded = lru_cache(_MAX_CACHED_CALLS)(self._expand)
        self._calls_left = 0

    def begin_page(self) -> None:
        self._calls_left = _MAX_EXPANDED_CALLS

    def __call__(self, wikitext: str) -> list[Source]:
        if "<!--" in wikitext:
            wikitext = _COMMENT.sub("", wikitext)
        cited: list[Source] = []
        shown = self._shown(wikitext, cited, 0)
        text = " ".join(visible(shown).split())
        text = _DOUBLE_STOP.sub(".", text) if ".." in text else text
        return gathered(cited, _links(shown) if "//" in shown else [], text, wikitext)

    def _shown(self, wikitext: str, cited: list[Source], nesting: int) -> str:
        """Wikitext in which each call has given way to its words."""
        if "{{" not in wikitext:
            return wikitext
        pieces = calls.split_page(wikitext)
        pieces[1::2] = [self._call(call, cited, nesting + 1) if nesting < _MAX_NESTING else "" for call in pieces[1::2]]
        return "".join(pieces)

    def _call(self, inside: str, cited: list[Source], nesting: int) -> str:
        name, arguments = inside.partition("|")[0].strip(), calls.arguments(inside)
        declared, configured = self._parameters.declared(name), self._parameters.configured
        fields: dict[Key, str] = {}
        for parameter, value in arguments.items():
            if value and (key := declared.get(parameter) or configured(parameter))[0]:
                fields.setdefault(key, self._shown(value, [], nesting) if "{{" in value else value)
        if source := _cited(fields, arguments):
            cited.append(source)
            words = escape(source.text) if "[" in source.text or "<" in source.text else source.text
            return words.replace("//", "/&#47;")  # an address in a title is no further source
        unnamed = [value.strip() for parameter, value in arguments.items() if parameter.isdecimal()]
        is_short_citation = any(map(_YEAR.fullmatch, unnamed[1:])) and not unnamed[0][:1].isdecimal()
        if not is_short_citation and self._calls_left:
            expanded, is_over_limit = self._expanded(inside)
            self._calls_left = 0 if is_over_limit else self._calls_left - 1
            if expanded is not None:
                return expanded
        # What is left is a footnote's own template, or one that the dump does not define.
        words = " ".join(filter(None, unnamed))
        for parameter, value in arguments.items():
            if value and not parameter.isdecimal() and parameter not in NAMING_PARAMETERS:
                words += ("" if not words else ": " if configured(parameter) in _PAGES else ", ") + value
        return self._shown(words, cited, nesting) if arguments else name.partition(":")[2]

    def _expand(self, inside: str) -> tuple[str | None, bool]:
        """What the call shows, with its web links, or None if that is not known. And whether it hit a limit."""
        call = marks.remove(footnotes.MARK.sub("", inside))
        try:
            page, limits = self._parser.parse(Record(0, 0, "", 0, "", text=f"{_WORD} {{{{{call}}}}} {_WORD}"))
        except Exception:  # one bad call must not stop the run
            return None, True
        if page.hole_at or page.note_markup or page.infobox_name or limits:
            return None, bool(limits)
        text, position = page.text.replace("\n", " "), 0
        parts: list[str] = []
        for start, end, url in zip(page.external_start, page.external_end, page.external_url, strict=True):
            parts += escape(text[position:start]), f"[{url} {escape(text[start:end])}]"
            position = end
        return "".join([*parts, escape(text[position:])]).strip(_WORD).strip(), False


def _links(wikitext: str) -> list[tuple[str, str]]:
    """Each address and its label."""
    links, position = [], 0
    while url := _URL.search(wikitext, position):
        label = _LABEL.match(wikitext, url.end()) if wikitext[url.start() - 1 : url.start()] == "[" else None
        links.append((absolute(unescape(url[0] if label else trimmed(url[0]))), visible(label[1]) if label else ""))
        position = (label or url).end()
    return links


def _cited(fields: Mapping[Key, str], arguments: Mapping[str, str]) -> Source | None:
    """None unless the call names a work."""
    first = {field: value for (field, number), value in fields.items() if number == 1}
    names = [name for field in _NAMES if field in first and (name := visible(first[field]))]
    if not names:
        return None
    people = sorted(number for field, number in fields if field == "authors.last")
    if url := _URL.search(first.get("chapter_url") or first.get("url", "")):
        address = absolute(unescape(url[0]))
    else:  # under a name that we do not know, or as a link in the title
        address = own_address([link for value in arguments.values() if "//" in value for link, _ in _links(value)])
    doi = find_doi(first.get("doi", ""))
    source = Source(
        url=address or resolved({**arguments, "doi": doi}),
        title=names[0],
        authors=[visible(f"{fields.get(('authors.first', n), '')} {fields['authors.last', n]}") for n in people],
        date=visible(first.get("date", "")),
        container=names[1] if len(names) > 1 else "",
        publisher=visible(first.get("publisher", "")),
        doi=doi,
        isbn=find_isbn(first["isbn"], is_bare=True) if "isbn" in first else "",
    )
    parts = [part for part in (", ".join(source.authors), *names, source.publisher, source.date) if part]
    parts[-1] = ": ".join([parts[-1], *(visible(fields[key]) for key in _PAGES if key in fields)])
    source.text = " ".join(part if part[-1] in ".?!" else f"{part}." for part in parts)
    return source
