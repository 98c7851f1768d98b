"""Find the title in an item, by its citation template, its quotation marks, its italics or its place."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from typing import Any

import orjson

from wikimill.datasets.facts.phrases import fold
from wikimill.datasets.lists.items import NO_LINK, Span
from wikimill.datasets.lists.mapping import Vocabulary
from wikimill.datasets.lists.names import is_names
from wikimill.datasets.lists.numbers import YEAR
from wikimill.model.page import Page

YEAR_FIRST = re.compile(
    rf"[(\[]?(?:ca?\. ?)?({YEAR})[a-z]?(?:[-./]\d\d[-./]\d\d\b)?(?: ?[-–/,] ?(?:\d\d\d\d|\d\d)\b)*"
    r"(?:[)\]]? ?[-–—:.,]+\s*|[)\]]?\s+)"
)
_QUOTED = re.compile(
    r"""(?<!\w)(?:
        ["“]\s?(\S[^"“”]*(?:“[^“”]*”[^"“”]*)*)["”] | «\s?([^«»]+)» | „([^„“]+)“
        | ['‘](\w.{0,300}?)(?:[,.]['’]|['’](?=[,.]|\ \(|$))  # an apostrophe within does not end it
    )""",
    re.VERBOSE,
)
_OPENING_QUOTES = "\"“«„'‘"
_QUOTE_MARK = re.compile(f"[{_OPENING_QUOTES}]")
_END_OF_PLAIN_TITLE = re.compile(rf"\n| [(\[]| [-–—] |[,;] |(?<=\w\w\w)\. |:? {YEAR}\b")
_END_BEFORE_YEAR = re.compile(rf"\n| \((?:[^()]*\D)?{YEAR}")
_IMPRINT = re.compile(rf", [^,]+, {YEAR}$")  # publisher, city and year, which some set in italics
_IMPRINT_WITHIN = re.compile(rf", [A-ZÉ][^,]*, [A-ZÉ][^,]*, {YEAR}(?![-–\d])")
_END_IN_CELL = re.compile(r"\n| \(")
_YEAR_AT_END = re.compile(rf",? \((?:[^()]*, )?{YEAR}\)?[.,]?$")
_MID_SENTENCE = re.compile(r"(?:\b[a-z]+|['’]s) $")
_MAX_WORDS_BEFORE_ITALICS = 6
_EDGES = " \n\t\xa0,;:–—-"
NUMBERING = re.compile(r"(?:\([^()]{1,20}\)\s*|\d{1,3}[.)]\s+)+")  # a language's tag, or a number
_MIN_BOLD_LENGTH = 5  # of a bold title
_SEPARATOR_LENGTH = 3  # as of " – "; text no longer than this holds no title


@dataclass(slots=True)
class Title:
    text: str
    start: int
    end: int
    reading: str
    link: int = NO_LINK
    citation: dict[str, Any] | None = None
    is_part: bool = False  # of the work in italics that follows "in"


def tidy(title: str) -> str:
    """Without the punctuation that belongs to the sentence around it."""
    title = " ".join(title.split()).strip(_EDGES).removesuffix(" *")
    if title[-1:] == "." and title[-2:-1] != "." and "." not in title.rpartition(" ")[2][:-1]:
        title = title[:-1]
    if title[:1] in '"“«' and title[-1:] in '"”»' and title.count('"') <= 2:
        title = title[1:-1].strip(_EDGES)
    if "(" in title and title.count("(") > title.count(")"):
        title = title[: title.rindex("(")].strip(_EDGES)
    return title


def _first_in(starts: list[int], start: int, end: int) -> int:
    index = bisect_left(starts, start)
    return index if index < len(starts) and starts[index] < end else NO_LINK


def _link_of(page: Page, start: int, end: int, title: str) -> int:
    """The link that is the title, or its part before a subtitle. A link to a word in it is not."""
    link = _first_in(page.link_start, start - 1, end)
    if link == NO_LINK or page.link_fragment[link] or page.link_start[link] > start + 1:
        return NO_LINK
    label = page.text[page.link_start[link] : page.link_end[link]]
    if label == title or fold(label) == fold(title):
        return link
    return link if fold(title) == fold(page.link_resolved[link]) else NO_LINK


def _cited(page: Page, start: int, end: int, citation: int) -> Title | None:
    fields = orjson.loads(page.citation_fields[citation])
    if not (title := tidy(fields.get("chapter") or fields.get("title") or "")):
        return None
    at = page.text.find(title, start, end)
    if at < 0:
        return Title(title, page.citation_at[citation], page.citation_at[citation], "citation", NO_LINK, fields)
    return Title(title, at, at + len(title), "citation", _link_of(page, at, at + len(title), title), fields)


def _styled(page: Page, start: int, end: int, reading: str) -> Title:
    text = page.text
    link = _first_in(page.link_start, start - 4, start + 1)
    if link != NO_LINK and page.link_end[link] > start:
        start, link_end = page.link_start[link], page.link_end[link]
        # The italics may stop inside the link, or run on over a note.
        if link_end >= end or text.startswith((" (", ", ", "\n"), link_end):
            title = " ".join(text[start:link_end].split())
            return Title(title, start, link_end, reading, NO_LINK if page.link_fragment[link] else link)
    if (line_end := text.find("\n", start, end)) > 0:
        end = line_end
    if dated := _IMPRINT_WITHIN.search(text, start + 1, end) or _YEAR_AT_END.search(text, start + 1, end):
        end = dated.start()
    title = tidy(text[start:end])
    return Title(title, start, end, reading, _link_of(page, start, end, title))


def _plain(page: Page, start: int, end: int, is_cell: bool, vocabulary: Vocabulary) -> Title:
    text = page.text
    for reading, starts, ends in (
        ("link", page.link_start, page.link_end),
        ("external link", page.external_start, page.external_end),
    ):
        index = _first_in(starts, start, start + 1)
        if index != NO_LINK and (
            ends[index] >= end or text.startswith((" (", ",", ".", " –", " -", "\n"), ends[index])
        ):
            title = tidy(text[start : ends[index]])
            link = _link_of(page, start, ends[index], title) if reading == "link" else NO_LINK
            return Title(title, start, ends[index], reading, link)
    stop = _END_BEFORE_YEAR.search(text, start, end)
    if is_cell:
        stop = _END_IN_CELL.search(text, start, end)
    elif not stop or text.count(", ", start, stop.start()) > 1 or " (" in text[start : stop.start()]:
        stop = _END_OF_PLAIN_TITLE.search(text, start, end)
    end = stop.start() if stop else end
    if director := vocabulary.directed_by.search(text[start:end].lower(), 1):
        end = start + director.start()
    found = Title(tidy(text[start:end]), start, end, "plain")
    link = _first_in(page.link_start, start + 1, end)
    if link != NO_LINK and (before := text[start : page.link_start[link]].split()):
        found.is_part = bool(vocabulary.within.fullmatch(before[-1]))  # a character "in" a linked series
    return found


def _prefix(text: str, start: int, end: int, vocabulary: Vocabulary) -> re.Match[str] | None:
    return (
        YEAR_FIRST.match(text, start, end)
        or NUMBERING.match(text, start, end)
        or vocabulary.volume.match(text, start, end)
    )


def find_title(page: Page, span: Span, is_cell: bool, vocabulary: Vocabulary) -> Title | None:
    text, (start, end) = page.text, span
    citation = bisect_left(page.citation_at, start)
    italic = _first_in(page.italic_start, start, end)
    marked = end if italic == NO_LINK else page.italic_start[italic]
    if citation < bisect_right(page.citation_at, marked) and (cited := _cited(page, start, end, citation)):
        return cited
    if start == end:
        return None
    if marked == start and text[start] not in '"“«':
        return _styled(page, start, min(end, page.italic_end[italic]), "italics")
    body = start
    if not is_cell and (prefix := _prefix(text, start, end, vocabulary)):
        body = min(prefix.end(), marked)
    bold = _first_in(page.bold_start, body, body + 1)
    if _QUOTE_MARK.search(text, body, marked + 1):
        quoted = _QUOTED.search(text, body, end)
        if quoted and quoted.lastindex and quoted.start() <= marked:
            if not _follows_a_title(text[body : quoted.start()], is_cell, vocabulary):
                return _unless_in_a_sentence(
                    text, body, _styled(page, *quoted.span(quoted.lastindex), "quotes"), vocabulary
                )
            marked = quoted.start()
    if bold != NO_LINK and body + _MIN_BOLD_LENGTH <= page.bold_end[bold] < marked - _SEPARATOR_LENGTH and not is_cell:
        return _styled(page, body, page.bold_end[bold], "bold")
    if italic == NO_LINK or marked != page.italic_start[italic]:
        return _plain(page, body, end, is_cell, vocabulary) if body < end else None
    if _follows_a_title(text[body:marked], is_cell, vocabulary):
        title = _plain(page, body, marked, is_cell, vocabulary)
        name, _, last = title.text.rpartition(" ")
        title.is_part = bool(vocabulary.within.search(text[title.end - len(last) - 2 : marked].lower()))
        title.text = tidy(name) if vocabulary.within.fullmatch(last.lower()) else title.text
        return title
    title = _styled(page, marked, min(end, page.italic_end[italic]), "italics")
    if (
        marked > body + _SEPARATOR_LENGTH
        and _IMPRINT.search(title.text)
        and not is_names(text[body:marked], vocabulary)
    ):
        return _plain(page, body, marked, is_cell, vocabulary)
    return _unless_in_a_sentence(text, body, title, vocabulary)


def _unless_in_a_sentence(text: str, body: int, title: Title, vocabulary: Vocabulary) -> Title | None:
    """A few words that run on into a title make another: "Commentary on the Physics" is not the Physics."""
    lead = text[body : title.start].rstrip(_OPENING_QUOTES)
    if (
        not lead
        or not _MID_SENTENCE.search(lead)
        or vocabulary.together.search(lead.lower())
        or is_names(lead, vocabulary)
    ):
        return title
    if lead.count(" ") >= _MAX_WORDS_BEFORE_ITALICS or title.reading == "quotes":
        return None
    return Title(tidy(text[body : title.end]), body, title.end, "plain")


def _follows_a_title(lead: str, is_cell: bool, vocabulary: Vocabulary) -> bool:
    """Whether the first marked words are a translation, or the volume that holds a work whose title has no mark."""
    if len(lead) < _SEPARATOR_LENGTH:
        return False
    if is_cell or (lead.count("(") > lead.count(")") and lead[0] != "("):
        return True
    if (dated := _END_BEFORE_YEAR.search(lead)) and not vocabulary.together.search(lead.lower()):
        return not is_names(lead[: dated.start()], vocabulary, 1)
    return bool(vocabulary.within.fullmatch(lead.rstrip(": ").rpartition(" ")[2].lower()))
