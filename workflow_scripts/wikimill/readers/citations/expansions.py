"""Work out what a call in a footnote shows, by running the wiki's own template.

Hardly two calls are the same, so a cache of whole calls would help little. Some arguments are therefore replaced by
made-up words, called stand-ins, and many calls then share one expansion, into which the real values are put back. This
is done for a note's own prose, which may hold citations that must not be run, for a lone ISBN, and for the names and
numbers of a short citation. The result is used only if every stand-in comes out as it went in.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from wikimill.model import footnotes, marks
from wikimill.model.page import Page
from wikimill.model.site import CATEGORY, FILE
from wikimill.readers.citations import coins, identifiers
from wikimill.readers.citations.links import web_links
from wikimill.readers.citations.numbering import read_attributes
from wikimill.readers.citations.source import own_address
from wikimill.readers.furniture import Furniture
from wikimill.readers.parser import Parser
from wikimill.readers.wikitext import microformats
from wikimill.readers.wikitext.tags import resolve_tags
from wikimill.readers.wikitext.templates import calls
from wikimill.readers.wikitext.templates.plain import visible

_MAX_CACHED_CALLS = 10_000
_MAX_EXPANDED_CALLS = 2000  # This limit is for one page.
_SHORTEST_PROSE = 100  # The length is in characters.
_WORD = "ǂ"  # This goes on each side of a call, since an unknown call that stands alone is taken for a box.
_PAGE_TITLE = "Qzxvtitle"  # If this comes out of a call, the call's words depend on its page.
_PROSE = "Qzxv{}q"
_PROSE_STAND_IN = re.compile(r"Qzxv([0-9]+)q")
_NAME_OR_NUMBER = re.compile(r"[0-9]+|[^\W\d_]{2,}(?: [^\W\d_]{2,})*+")
_FIRST_NUMBER = 1701  # Numbers stand in from here up, so that any of them can pass for a year.
_NAMES = [f"Qzx{letter}" for letter in "abcdefghijklmnopqrst"]
_SHORT_STAND_IN = re.compile(r"Qzx[a-t]|17[0-2][0-9]")
_HAS_MARKUP = re.compile(r"[{\[<&\x00-\x1f]")
_PREFIXED_LINK = re.compile(r"\[\[([^\[\]|:]{1,40}+):[^\[\]]*+\]\]")


class Expansion(NamedTuple):
    wikitext: str  # It keeps its tags, which may hold COinS.
    # If the call makes a footnote, `wikitext` is the footnote's text, and these are its attributes.
    name: str = ""
    group: str = ""


class Expansions:
    def __init__(self, parser: Parser, furniture: Furniture) -> None:
        self._parser, self._furniture = parser, furniture
        self._cached = lru_cache(_MAX_CACHED_CALLS)(self._expand)
        self._short_layout = lru_cache(_MAX_CACHED_CALLS)(self._tidy_short_layout)
        self.makes_footnote = lru_cache(_MAX_CACHED_CALLS)(self._makes_footnote)
        self._title, self._calls_left = "", 0

    def begin_page(self, title: str) -> None:
        self._title, self._calls_left = title, _MAX_EXPANDED_CALLS

    def of_call(self, inside: str) -> Expansion | None:
        """Return what a call shows, or None if that is not known. `inside` is what stands between its braces."""
        if not self._calls_left:
            return None
        expansion, is_over_limit = self._cached(inside, _PAGE_TITLE)
        if expansion and _PAGE_TITLE in expansion.wikitext:
            expansion, is_over_limit = self._expand(inside, self._title)
        self._calls_left = 0 if is_over_limit else self._calls_left - 1
        return expansion

    def of_trial(self, inside: str) -> str:
        """Return whatever a call gives, even if that includes an error about the arguments that it lacks."""
        try:
            return self._parser.expand(f"{_WORD} {{{{{marks.remove(inside)}}}}} {_WORD}", Page(title=_PAGE_TITLE))[0]
        except Exception:  # One bad template must not stop the run.
            return ""

    def addresses(self, citation: str) -> tuple[str, list[str]]:
        """Return an expanded citation's own address, and all those that it shows."""
        shown, span = [url for url, _ in web_links(self.tidy(citation))], coins.SPAN.search(citation)
        return coins.own_url(coins.of_span(span)) if span else own_address(shown), shown

    def around_prose(self, inside: str, arguments: Mapping[str, str]) -> Expansion | None:
        """Expand a call, but leave the calls in its long arguments as they are written."""
        prose = {key: value.strip() for key, value in arguments.items() if _is_prose(value)}
        if not prose:
            return self._around_isbn(inside) or self.of_call(inside)
        stand_ins = dict(zip(prose, map(_PROSE.format, count()), strict=False))
        expansion = self.of_call(_call(inside.partition("|")[0], {**arguments, **stand_ins}))
        if not expansion or not all(stand_in in expansion.wikitext for stand_in in stand_ins.values()):
            return self.of_call(inside) if marks.FOOTNOTE not in inside and _holds_no_citation(inside) else None
        values = dict(zip(stand_ins.values(), prose.values(), strict=True))
        return expansion._replace(wikitext=_filled(_PROSE_STAND_IN, values, expansion.wikitext))

    def _around_isbn(self, inside: str) -> Expansion | None:
        name, _, value = inside.partition("|")
        if not identifiers.is_isbn(value := value.strip()):
            return None
        expansion = self.of_call(f"{name}|{identifiers.SAMPLE_ISBN}")
        # A template that looks the book up, or rewrites the number, must see the real one.
        if not expansion or "//" in expansion.wikitext or identifiers.SAMPLE_ISBN not in visible(expansion.wikitext):
            return None
        return expansion._replace(wikitext=expansion.wikitext.replace(identifiers.SAMPLE_ISBN, value))

    def of_short_citation(self, name: str, arguments: Mapping[str, str]) -> str | None:
        """Return a short citation's tidy words, or None if the template does more than lay out its arguments."""
        if _HAS_MARKUP.search("".join(arguments.values())):
            return None
        values: dict[str, str] = {}

        def stand_in(found: re.Match[str]) -> str:
            if len(values) == len(_NAMES):
                return found[0]
            key = str(_FIRST_NUMBER + len(values)) if found[0].isdigit() else _NAMES[len(values)]
            values[key] = found[0]
            return key

        shape = _call(name, {key: _NAME_OR_NUMBER.sub(stand_in, value) for key, value in arguments.items()})
        layout = self._short_layout(shape)
        return _filled(_SHORT_STAND_IN, values, layout) if layout and len(values) < len(_NAMES) else None

    def _tidy_short_layout(self, shape: str) -> str | None:
        expansion, _ = self._expand(shape, _PAGE_TITLE)
        layout = self.tidy(expansion.wikitext) if expansion else ""
        is_whole = set(_SHORT_STAND_IN.findall(shape)) == set(_SHORT_STAND_IN.findall(layout))
        # A link within the page is what tells a short citation from a template that looks a work up.
        return layout if is_whole and "[[#" in layout and "//" not in layout else None

    def _makes_footnote(self, name: str) -> bool:
        """Tell whether a template is known to make a footnote, though the dump does not define it."""
        page = Page()
        with suppress(Exception):  # One bad name must not stop the run.
            self._parser.expand(f"{{{{{marks.remove(name)}}}}}", page)
        return bool(page.note_markup)

    def tidy(self, wikitext: str) -> str:
        """Drop what a reader does not see: hidden elements, categories and pictures."""
        if "<" in wikitext:
            wikitext = resolve_tags(microformats.split_off_tags(wikitext)[0], self._furniture)
            wikitext = wikitext.replace(marks.BREAK, " ").replace(marks.TAG, " " + marks.TAG)
        return _PREFIXED_LINK.sub(self._unless_unseen, wikitext) if "[[" in wikitext else wikitext

    def _unless_unseen(self, link: re.Match[str]) -> str:
        return "" if self._parser.site.namespace_of(link[1]) in (CATEGORY, FILE) else link[0]

    def _expand(self, inside: str, title: str) -> tuple[Expansion | None, bool]:
        """Return what the call shows, and whether it hit a limit."""
        call, page = f"{{{{{marks.remove(footnotes.MARK.sub('', inside))}}}}}", Page(title=title)
        try:
            text, limits = self._parser.expand(f"{_WORD} {call} {_WORD}", page)
        except Exception:  # One bad call must not stop the run.
            return None, True
        # A call that comes back whole is of a footnote template that the dump does not define.
        if limits or call in page.note_markup:
            return None, bool(limits)
        text = text.strip(_WORD).strip()
        signs = map(footnotes.number, footnotes.MARK.findall(text))
        made = [note for note in signs if note < len(page.note_markup)]
        expansion = Expansion(footnotes.MARK.sub("", text))
        if made and not visible(self.tidy(text)):
            words = footnotes.MARK.sub("", " ".join(page.note_markup[note] for note in made))
            expansion = Expansion(words, *read_attributes(page.note_attributes[made[0]])[:2])
        has_hole = marks.HOLE in expansion.wikitext and marks.HOLE in self.tidy(expansion.wikitext)
        return None if has_hole else expansion, False


def _is_prose(value: str) -> bool:
    is_long = len(value) >= _SHORTEST_PROSE and " " in value
    return marks.FOOTNOTE in value or ((is_long or "|" in value.partition("{{")[2]) and value[:4] != "http")


def _holds_no_citation(inside: str) -> bool:
    """Tell whether none of the calls within a call has the several named arguments that a citation has."""
    return "{{" not in inside or not any(call.count("=") > 1 for call in calls.split_page(inside)[1::2])


def _call(name: str, arguments: Mapping[str, str]) -> str:
    return "|".join([name, *(f"{key}={value}" for key, value in arguments.items())])


def _filled(stand_in: re.Pattern[str], values: Mapping[str, str], layout: str) -> str:
    return stand_in.sub(lambda found: values.get(found[0], found[0]), layout)
