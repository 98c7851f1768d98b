"""Find the sources of a footnote in wikitext.

Each call in the footnote is first tried as a citation, which is read from its parameters and not expanded. Any other
call is expanded, and may turn out to be a short citation or to hold citations itself. Each call is replaced by its
words. Web links that are left in the text then become sources too.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from wikimill.readers.citations import coins, identifiers
from wikimill.readers.citations.expansions import Expansions
from wikimill.readers.citations.fields import CitationFields
from wikimill.readers.citations.links import first_address, web_links
from wikimill.readers.citations.numbering import NAMING_PARAMETERS
from wikimill.readers.citations.parameters import CitationTemplate, CitationTemplates
from wikimill.readers.citations.source import CitedSource, gathered, own_address
from wikimill.readers.citations.trials import Trials
from wikimill.readers.wikitext.escaping import escape, unescape
from wikimill.readers.wikitext.templates import calls
from wikimill.readers.wikitext.templates.plain import visible

_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.S)
_LINK_WITHIN_PAGE = re.compile(r"\[\[#([^\[\]|]++)\|([^\[\]]++)\]\]")
_YEAR = re.compile(r"[12][0-9]{3}[a-z]?")
_DOUBLE_STOP = re.compile(r"(?<!\.)\.\.(?!\S)")  # One stop is ours, after a citation, and the other is the page's own.
# These values of `url-status` are keywords, and are the same on every wiki that has the parameter.
_LIVE, _DEAD, _HIJACKED = ("live",), ("dead", "deviated"), ("usurped", "unfit")
_NOT_DEAD = ("no", "false", "n")  # These are values of the older `dead-url`.
_PAGES = frozenset(["page", "pages"])
_MAX_NESTING = 4


@dataclass(slots=True)
class FootnoteReading:
    sources: list[CitedSource]
    # A template that makes the footnote may give it a name or a group.
    name: str = ""
    has_group: bool = False


class WrittenSources:
    def __init__(self, templates: CitationTemplates, expansions: Expansions) -> None:
        self._templates, self._expansions, self._trials = templates, expansions, Trials(expansions)
        self._within = [partial(self._shown_alone, nesting) for nesting in range(_MAX_NESTING + 1)]

    def read(self, wikitext: str) -> FootnoteReading:
        if "<!--" in wikitext:
            wikitext = _COMMENT.sub("", wikitext)
        reading = FootnoteReading([])
        shown = self._shown(wikitext, reading, 0)
        # The footnote is one citation and nothing else.
        if len(reading.sources) == 1 and shown == reading.sources[0].text and _is_settled(shown):
            gathered(reading.sources, (), shown, wikitext)
            return reading
        if "<" in shown or "[[" in shown:
            shown = self._expansions.tidy(shown)
            for anchor, label in _LINK_WITHIN_PAGE.findall(shown) if not reading.sources else ():
                reading.sources.append(CitedSource(text=visible(label), points_to=unescape(anchor)))
        text = " ".join(visible(shown).split())
        text = _DOUBLE_STOP.sub(".", text) if ".." in text else text
        reading.sources = gathered(reading.sources, web_links(shown) if "//" in shown else (), text, wikitext)
        return reading

    def listed_work(self, call: str) -> CitedSource | None:
        """Return the work that a call in a bibliography names, if it is a citation."""
        name, arguments = call[2:-2].partition("|")[0], calls.arguments(call[2:-2])
        return self._work(name, arguments, call[2:-2], 1)[0]

    def _shown_alone(self, nesting: int, wikitext: str) -> str:
        return (
            self._expansions.tidy(self._shown(wikitext, FootnoteReading([]), nesting)) if "{{" in wikitext else wikitext
        )

    def _shown(self, wikitext: str, reading: FootnoteReading, nesting: int) -> str:
        """Return the wikitext with each call replaced by its words."""
        if "Z3988" in wikitext:
            wikitext = self._without_laid_out_citations(wikitext, reading)
        if "{{" not in wikitext:
            return wikitext
        if wikitext.rfind("{") == 1 and wikitext.find("}") == len(wikitext) - 2 and wikitext[-1] == "}":
            pieces = ["", wikitext[2:-2], ""]  # Most footnotes are one call, which this finds much faster.
        else:
            pieces = calls.split_page(wikitext)
        for index in range(1, len(pieces), 2):
            pieces[index] = self._call(pieces[index], reading, nesting + 1) if nesting < _MAX_NESTING else ""
        return "".join(pieces)

    def _without_laid_out_citations(self, wikitext: str, reading: FootnoteReading) -> str:
        """Read citations that are already expanded from their COinS, and leave only their words in the wikitext."""
        parts: list[str] = []
        position = 0
        for span in coins.SPAN.finditer(wikitext):
            start = max(wikitext.rfind("<cite", position, span.start()), position)
            citation = self._expansions.tidy(wikitext[start : span.start()])
            source = coins.source_of(coins.of_span(span))
            source.follow([url for url, _ in web_links(citation)])
            source.text = visible(citation)
            reading.sources.append(source)
            parts += wikitext[position:start], _inert(source.text), "<span>"
            position = span.end()
        return "".join([*parts, wikitext[position:]])

    def _call(self, inside: str, reading: FootnoteReading, nesting: int) -> str:
        name, arguments = inside.partition("|")[0], calls.arguments(inside)
        work, fields = self._work(name, arguments, inside, nesting)
        if work:
            reading.sources.append(work)
            return _inert(work.text)
        unnamed = [value.strip() for parameter, value in arguments.items() if parameter.isdecimal()]
        is_short = any(map(_YEAR.fullmatch, unnamed[1:])) and not unnamed[0][:1].isdecimal()
        may_be_short = is_short or not _PAGES.isdisjoint(fields.values) or any(map(_YEAR.fullmatch, arguments.values()))
        words = self._expansions.of_short_citation(name, arguments) if may_be_short else None
        if words is None:
            words = self._expanded(inside, arguments, reading, nesting)
        if words is None:  # The dump does not define the template, or it fails.
            words = self._shown(self._listed(name, arguments, unnamed), reading, nesting)
            reading.has_group |= bool(unnamed) and not is_short and self._expansions.makes_footnote(name)
        elif "//" in words and "[[#" not in words:  # A template for one site may take a name and a year too.
            return words
        if unnamed and (is_short or "[[#" in words) and words.count("[[#") <= 1 and "{{" not in unnamed[0]:
            pages = fields.pages(self._within[nesting])
            reading.sources.append(
                CitedSource(text=visible(words), pages=pages, points_to="".join(map(visible, unnamed)))
            )
        return words

    def _expanded(
        self, inside: str, arguments: Mapping[str, str], reading: FootnoteReading, nesting: int
    ) -> str | None:
        if not (expansion := self._expansions.around_prose(inside, arguments)):
            return None
        reading.name, reading.has_group = reading.name or expansion.name, reading.has_group or bool(expansion.group)
        return self._shown(expansion.wikitext, reading, nesting)

    def _listed(self, name: str, arguments: Mapping[str, str], unnamed: list[str]) -> str:
        template, words = self._templates.find(name), " ".join(filter(None, unnamed))
        for parameter, value in arguments.items():
            if value and not parameter.isdecimal() and parameter not in NAMING_PARAMETERS:
                words += ("" if not words else ": " if template[parameter].field in _PAGES else ", ") + value
        return words if arguments else name.partition(":")[2]

    def _work(
        self, name: str, arguments: Mapping[str, str], inside: str, nesting: int
    ) -> tuple[CitedSource | None, CitationFields]:
        template, shown = self._templates.find(name), self._within[nesting]
        fields = CitationFields(template, arguments, shown)
        # A name in another script is worth a trial even beside a title that is known.
        if fields.unknown and not (fields.has_title and "".join(fields.unknown).isascii()):
            fields = CitationFields(self._trials.meanings(template, arguments), arguments, shown)
        if not fields.has_title or not (work := fields.source(shown)):
            return None, fields
        work.year = arguments.get("year", "")
        if ref := fields.values.get("ref") or arguments.get("id"):
            work.anchor = _anchor(ref)
        url = first_address(shown(fields.values.get("chapter_url") or fields.values.get("url", "")))
        work.link_to(url or self._unstated_address(work, template, fields, inside, nesting))
        if fields.unknown or "archive_url" in fields.values or "url_status" in fields.values:
            self._add_archive(work, template, fields, nesting)
        return work, fields

    def _unstated_address(
        self, work: CitedSource, template: CitationTemplate, fields: CitationFields, inside: str, nesting: int
    ) -> str:
        """Find the address of a work that has no `url`.

        It may stand under an unknown name or in the title, or be made from an id or an identifier.
        """
        arguments = fields.arguments
        values = [*arguments.values(), *(self._within[nesting](arguments[name]) for name in fields.unknown)]
        url = own_address([link for value in values if "//" in value for link, _ in web_links(value)])
        if not url and fields.unknown and not work.isbn and not work.doi:
            unknown = {name: arguments[name] for name in fields.unknown}
            if self._trials.makes_url(template, fields.meanings(), unknown) and (
                call := self._expansions.of_call(inside)
            ):
                url = self._expansions.addresses(call.wikitext)[0]
        return url or identifiers.resolved({**arguments, "doi": work.doi})

    def _add_archive(self, work: CitedSource, template: CitationTemplate, fields: CitationFields, nesting: int) -> None:
        copies = filter(identifiers.is_archived_copy, map(fields.arguments.__getitem__, fields.unknown))
        written = fields.values.get("archive_url") or next(copies, "")
        archive, status = first_address(self._within[nesting](written)), fields.values.get("url_status", "").lower()
        if status in _HIJACKED and not work.archive_url:
            work.url, work.original_url, work.archive_url = archive, "", archive
        elif archive and archive != work.url:
            work.archive_url = archive
            is_dead, is_live = status in _DEAD or not work.url, status in _LIVE + _NOT_DEAD
            if is_dead or (
                not is_live and self._trials.leads_to_archive(template, fields.meanings(), fields.arguments, written)
            ):
                work.url = archive


def _anchor(ref: str) -> str:
    """Return the anchor that `ref` names. `{{sfnref|Mill Trust|2004}}` and its like join their arguments."""
    return "".join(calls.split_call(ref.strip("{}"))[1:]) if ref[:2] == "{{" else ref


def _is_settled(text: str) -> bool:
    return text.isprintable() and "  " not in text and "&" not in text


def _inert(text: str) -> str:
    """Escape a citation's words, so that an address in its title is not taken for another source."""
    words = escape(text) if "[" in text or "<" in text or "{{" in text else text
    return words.replace("//", "/&#47;")
