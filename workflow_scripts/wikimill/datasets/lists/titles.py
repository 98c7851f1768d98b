"""Find the title in an item, by its citation template, its quotation marks, its italics or its place."""

import re
from typing import Any, NamedTuple

import orjson

from wikimill.datasets.facts.phrases import fold
from wikimill.datasets.lists.items import NO_LINK, HostPage, ListItem, first_in
from wikimill.datasets.lists.names import is_names
from wikimill.datasets.lists.years import YEAR
from wikimill.model.page import Page

YEAR_FIRST = re.compile(
    rf"[(\[]?(?:ca?\. ?)?({YEAR})[a-z]?(?:[-./]\d\d[-./]\d\d\b)?(?: ?[-–/,] ?(?:\d\d\d\d|\d\d)\b)*"
    r"(?:[)\]]? ?[-–—:.,]+\s*|[)\]]?\s+)"
)
_NUMBERING = re.compile(r"(?:\([^()]{1,20}\)\s*|\d{1,3}[.)]\s+)+")  # It also matches a language's tag.
_QUOTED = re.compile(
    r"""(?<!\w)(?:
        ["“]\s?(\S[^"“”]*(?:“[^“”]*”[^"“”]*)*)["”] | «\s?([^«»]+)» | „([^„“]+)“
        | ['‘](\w.{0,300}?)(?:[,.]['’]|['’](?=[,.]|\ \(|$))  # An apostrophe within the title does not end it.
    )""",
    re.VERBOSE,
)
_OPENING_QUOTES = "\"“«„'‘"
_QUOTE_MARK = re.compile(f"[{_OPENING_QUOTES}]")
_END_OF_PLAIN_TITLE = re.compile(rf"\n| [(\[]| [-–—] |[,;] |(?<=\w\w\w)\. |:? {YEAR}\b")
_END_IN_CELL = re.compile(r"\n| \(")
_END_BEFORE_YEAR = re.compile(rf"\n| \((?:[^()]*\D)?{YEAR}")
# Some editors let the italics run on over the imprint or the year.
_END_IN_ITALICS = re.compile(rf"\n|, [A-ZÉ][^,]*, [A-ZÉ][^,]*, {YEAR}(?![-–\d])|,? \((?:[^()]*, )?{YEAR}\)?[.,]?$")
_IMPRINT = re.compile(rf", [^,]+, {YEAR}$")
_VOLUME_AND_PAGES = re.compile(r"[.,]? \d+ ?(?:\([^()]*\))?[:,] ?\d+[-–]\d")
_AFTER_AUTHORS = re.compile(rf"{YEAR}[a-z]?(?:\)[.,:]?|[.,:]) (?=\w.* .* )")
_MID_SENTENCE = re.compile(r"(?:\b[a-z]+|['’]s) $")
_MAX_WORDS_BEFORE_ITALICS = 6
_EDGES = " \n\t\xa0,;:–—-"
_SEPARATOR_LENGTH = 3  # Text that is no longer than " – " holds no title.


class WorkTitle(NamedTuple):
    text: str
    start: int
    end: int
    reading: str
    link: int = NO_LINK
    citation: dict[str, Any] | None = None


def tidy(title: str) -> str:
    """Remove the punctuation that belongs to the sentence around a title."""
    title = " ".join(title.split()).strip(_EDGES).removeprefix("' ").removesuffix(" *").removesuffix(" /")
    if title[-1:] == "." and "." not in title.rpartition(" ")[2][:-1]:
        title = title[:-1]
    if title.count("(") > title.count(")"):
        title = title[: title.rindex("(")].strip(_EDGES)
    return title[1:-1].strip(_EDGES) if title[:1] in '"“«' and title[-1:] in '"”»' else title


def find_title(host: HostPage, item: ListItem) -> WorkTitle | None:
    page, text, words, (start, end) = host.page, host.text, host.words, item.span
    italic = first_in(page.italic_start, start, end)
    marked = end if italic == NO_LINK else page.italic_start[italic]
    citation = first_in(page.citation_at, start, marked + 1)
    if citation != NO_LINK and (page.citation_at[citation] == start or text[start] not in '"“«'):
        return _cited_title(page, start, end, citation)
    if marked == start < end and text[start] not in '"“«':
        return _styled_title(page, start, min(end, page.italic_end[italic]), "italics")
    prefixes = (pattern.match(text, start, end) for pattern in (YEAR_FIRST, _NUMBERING, words.volume))
    body = start if item.row else next((min(prefix.end(), marked) for prefix in prefixes if prefix), start)
    quoted = _QUOTE_MARK.search(text, body, marked + 1) and _QUOTED.search(text, body, end)
    if quoted and quoted.lastindex and quoted.start() <= marked:
        if _holds_the_title(host, item, text[body : quoted.start()]):
            return _plain_title(host, body, end, bool(item.row))
        return _within_sentence(host, body, _styled_title(page, *quoted.span(quoted.lastindex), "quotes"))
    bold = first_in(page.bold_start, body, body + 1)
    if bold != NO_LINK and body + _SEPARATOR_LENGTH < page.bold_end[bold] < marked - _SEPARATOR_LENGTH:
        return _styled_title(page, body, page.bold_end[bold], "bold")
    if italic == NO_LINK:
        return _plain_title(host, body, end, bool(item.row))
    title = _styled_title(page, marked, min(end, page.italic_end[italic]), "italics")
    if _VOLUME_AND_PAGES.match(text, title.end, end) and (authors := _AFTER_AUTHORS.search(text, start, marked)):
        return WorkTitle(tidy(text[authors.end() : marked]), authors.end(), marked, "before its journal")
    lead = text[body:marked]
    if _holds_the_title(host, item, lead) or (len(lead) > _SEPARATOR_LENGTH and _IMPRINT.search(title.text)):
        return _plain_title(host, body, marked, bool(item.row))
    return _within_sentence(host, body, title)


def _link_of(page: Page, start: int, end: int, title: str) -> int:
    """Return the link whose words are the whole title. A link to a word in it does not count."""
    link = first_in(page.link_start, start - 1, end)
    if link == NO_LINK or page.link_fragment[link]:
        return NO_LINK
    return link if fold(page.text[page.link_start[link] : page.link_end[link]]) == fold(title) else NO_LINK


def _cited_title(page: Page, start: int, end: int, citation: int) -> WorkTitle:
    fields = orjson.loads(page.citation_fields[citation])
    title = tidy(fields.get("chapter") or fields.get("title") or "")
    if (at := page.text.find(title, start, end)) < 0:
        return WorkTitle(title, page.citation_at[citation], page.citation_at[citation], "citation", NO_LINK, fields)
    return WorkTitle(title, at, at + len(title), "citation", _link_of(page, at, at + len(title), title), fields)


def _styled_title(page: Page, start: int, end: int, reading: str) -> WorkTitle:
    text = page.text
    link = first_in(page.link_start, start - 4, start + 1)
    if link != NO_LINK and page.link_end[link] > start:
        start, link_end = page.link_start[link], page.link_end[link]
        # The italics may stop inside the link, or run on over a note.
        if link_end >= end or text.startswith((" (", ", ", "\n"), link_end):
            title = " ".join(text[start:link_end].split())
            return WorkTitle(title, start, link_end, reading, NO_LINK if page.link_fragment[link] else link)
    if stop := _END_IN_ITALICS.search(text, start + 1, end):
        end = stop.start()
    title = tidy(text[start:end])
    return WorkTitle(title, start, end, reading, _link_of(page, start, end, title))


def _plain_title(host: HostPage, start: int, end: int, is_cell: bool = False) -> WorkTitle:
    page, text = host.page, host.text
    for reading, starts, ends in (
        ("link", page.link_start, page.link_end),
        ("external link", page.external_start, page.external_end),
    ):
        link = first_in(starts, start, start + 1)
        if link != NO_LINK and (ends[link] >= end or text.startswith((" (", ",", ".", " –", " -", "\n"), ends[link])):
            title = tidy(text[start : ends[link]])
            return WorkTitle(title, start, ends[link], reading, _link_of(page, start, ends[link], title))
    # A title that ends at its year may hold a comma, which would otherwise end it.
    stop = _END_BEFORE_YEAR.search(text, start, end)
    if not stop or text.count(", ", start, stop.start()) > 1 or " (" in text[start : stop.start()]:
        stop = (_END_IN_CELL if is_cell else _END_OF_PLAIN_TITLE).search(text, start, end)
    end = stop.start() if stop else end
    title, _, last = (whole := tidy(text[start:end])).rpartition(" ")
    return WorkTitle(tidy(title) if host.words.within.fullmatch(last) else whole, start, end, "plain")


def _within_sentence(host: HostPage, body: int, title: WorkTitle) -> WorkTitle | None:
    """Return the title with the few words that run on into it, since "Commentary on the Physics" is another work."""
    lead = host.text[body : title.start].rstrip(_OPENING_QUOTES)
    if not _MID_SENTENCE.search(lead) or host.words.together.search(lead.lower()):
        return title
    if lead.count(" ") >= _MAX_WORDS_BEFORE_ITALICS or title.reading == "quotes":
        return None
    return WorkTitle(tidy(host.text[body : title.end]), body, title.end, "plain")


def _holds_the_title(host: HostPage, item: ListItem, lead: str) -> bool:
    """Say whether the marked words after this lead are only a translation, or the volume that holds the work."""
    if (item.row and len(lead) >= _SEPARATOR_LENGTH) or (lead.count("(") > lead.count(")") and lead[0] != "("):
        return True
    if (dated := _END_BEFORE_YEAR.search(lead)) and not host.words.together.search(lead.lower()):
        return not is_names(lead[: dated.start()], host.words, 1)
    return bool(host.words.within.fullmatch(lead.rstrip(": ").rpartition(" ")[2].lower()))
