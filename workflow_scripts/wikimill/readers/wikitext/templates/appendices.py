"""Spare the wiki's Lua for citations in the appendices that the text leaves out, where most of them stand.

Only a citation's fields and links are used there, and the shipped rendering gives those in a tenth of the time.
The wiki's own template adds links of its own, such as one to the article on ISBNs. So a citation is run for real
until each of its arguments is known either to add certain links or to add none.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from wikimill.model import marks
from wikimill.model.sections import heading_key
from wikimill.model.site import Site
from wikimill.readers.wikitext.escaping import escape
from wikimill.readers.wikitext.templates.frames import UNKNOWN, Frame
from wikimill.readers.wikitext.templates.renderers.citations import may_hide_a_link

_HEADING = re.compile(r"\n(={1,6})([^=\n][^\n]*?)\1[ \t]*+(?=\n|\Z)")
_LINK = re.compile(r"\[\[([^\[\]|]++)(?:\|[^\[\]]*+)?\]\]")
_NUMBER = re.compile(r"[0-9]++")
_is_identifier = re.compile(r"(?=\S*[0-9])[^\s\x00-\x1f\[<]++").fullmatch
_CACHED_NAMES = 2_000
_LINKED = "[["  # It ends the sign of an argument whose own value has a link.


def split_at_appendices(wikitext: str, dropped: frozenset[str]) -> Iterator[tuple[int, bool]]:
    """Yield each place at which an appendix begins or ends, and whether one begins.

    An appendix with a table does not count, since tables are kept wherever they stand. Nor does one with a footnote
    after a listed call, since `references/` quotes the words before each footnote.
    """
    start = level = 0
    for heading in [*_HEADING.finditer(wikitext), None] if dropped else ():
        place = heading.start() if heading else len(wikitext)
        if level and (not heading or len(heading[1]) <= level):
            section = wikitext[start:place]
            if not ("{|" in section or "<table" in section or _has_footnote_after_call(section)):
                yield from ((start, True), (place, False))
            level = 0
        if heading and not level and heading_key(heading[2].strip()) in dropped:
            start, level = place, len(heading[1])


def _has_footnote_after_call(section: str) -> bool:
    lines = section.split("\n") if marks.FOOTNOTE in section else ()
    return any(line[:1] in "*#:" and marks.FOOTNOTE in line.partition("}}")[2] for line in lines)


class AppendixCitations:
    def __init__(self, site: Site) -> None:
        self._site = site

    def words(self, frame: Frame, render: Callable[[Frame], str], run_it: Callable[[], str]) -> str:
        """Return the shipped rendering with the links that the wiki would add, or else the wiki's own words."""
        evidence = frame.run.evidence
        added = evidence.added_links[frame.template]
        values = frame.filled()
        signs = {_unnumbered(name) + _LINKED * (_LINKED in value): value for name, value in values.items()}
        unknown = signs.keys() - added.keys()
        if may_hide_a_link(values, frame.run) or UNKNOWN in (text := render(frame)):
            return run_it()
        if any(link[0] not in text for value in values.values() if _LINKED in value for link in _LINK.finditer(value)):
            return run_it()  # The wiki may show a linked value that the shipped rendering does not.
        for sign, value in signs.items():
            for link in added.get(sign, ()):
                text = _with_link(text, link, value)
        if not unknown:
            evidence.skipped += 1
            return text
        real = run_it()
        shown, wanted = (Counter(self._targets(each).values()) for each in (text, real))
        if UNKNOWN not in real and not shown - wanted:
            more = [link for link, target in self._targets(real).items() if target in wanted - shown]
            # The links that an argument's own value holds differ from call to call, so they cannot be learned.
            if not more or (len(unknown) == 1 and not _are_from(values, wanted - shown)):
                added.update(dict.fromkeys(unknown, more))
        return real

    def _targets(self, wikitext: str) -> dict[str, str]:
        """Return the links to articles, each with its target."""
        links = (link for link in _LINK.finditer(wikitext) if self._site.split_title(link[1].lstrip(":"))[0] == 0)
        return {link[0]: link[1] for link in links}


@lru_cache(_CACHED_NAMES)
def _unnumbered(name: str) -> str:
    return _NUMBER.sub("", name)


def _with_link(citation: str, link: str, value: str) -> str:
    """Add a link such as the one on the word ISBN, which stands before the value of the argument that brings it."""
    before, found, after = citation.rpartition(value)
    label, words = link[2:-2].rpartition("|")[2], before.rstrip(": \xa0")
    if found and words.endswith(label):
        return words.removesuffix(label) + link + before[len(words) :] + value + after
    return f"{citation} {link}" + (f" {escape(value)}." if _is_identifier(value) else "")


def _are_from(values: dict[str, str], targets: Iterable[str]) -> bool:
    return any(target in value for target in targets for value in values.values())
