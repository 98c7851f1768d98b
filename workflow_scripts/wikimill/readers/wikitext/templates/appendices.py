"""Spare the wiki's Lua for citations in the appendices that the text leaves out, where most of them stand.

Only a citation's fields and links are used there, and the shipped rendering gives those in a fiftieth of the time.
The wiki's own template adds links of its own, such as one to the article on ISBNs. So a citation is run for real
until each of its arguments is known either to add certain links or to add none.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from wikimill.model.sections import heading_key
from wikimill.model.site import Site
from wikimill.readers.wikitext.templates.frames import UNKNOWN, Frame

_HEADING = re.compile(r"\n(={1,6})([^=\n][^\n]*?)\1[ \t]*+(?=\n|\Z)")
_LINK = re.compile(r"\[\[([^\[\]|]++)(?:\|[^\[\]]*+)?\]\]")
_NUMBER = re.compile(r"[0-9]++")
_LINKED = "[["  # It ends the sign of an argument whose own value has a link.


def split_at_appendices(wikitext: str, dropped: frozenset[str]) -> Iterator[tuple[int, bool]]:
    """Yield each place at which an appendix begins or ends, and whether one begins.

    An appendix with a table does not count, since tables are kept wherever they stand.
    """
    start = level = 0
    for heading in [*_HEADING.finditer(wikitext), None] if dropped else ():
        place = heading.start() if heading else len(wikitext)
        if level and (not heading or len(heading[1]) <= level):
            if wikitext.find("{|", start, place) < 0 and wikitext.find("<table", start, place) < 0:
                yield from ((start, True), (place, False))
            level = 0
        if heading and not level and heading_key(heading[2].strip()) in dropped:
            start, level = place, len(heading[1])


class AppendixCitations:
    def __init__(self, site: Site) -> None:
        self._site = site

    def words(self, frame: Frame, render: Callable[[Frame], str], run_it: Callable[[], str]) -> str:
        """Return the shipped rendering with the links that the wiki would add, or else the wiki's own words."""
        evidence = frame.run.evidence
        added = evidence.added_links[frame.template]
        signs = {_NUMBER.sub("", name) + _LINKED * (_LINKED in value) for name, value in frame.filled().items()}
        unknown = signs - added.keys()
        if UNKNOWN in (text := render(frame)):
            return run_it()
        text += "".join(link for sign in sorted(signs - unknown) for link in added[sign])
        if not unknown:
            evidence.skipped += 1
            return text
        real = run_it()
        shown, wanted = (Counter(self._targets(each).values()) for each in (text, real))
        if UNKNOWN not in real and not shown - wanted:
            more = [f" {link}" for link, target in self._targets(real).items() if target in wanted - shown]
            # The links that an argument's own value holds differ from call to call, so they cannot be learned.
            if not more or (len(unknown) == 1 and not _are_from(frame, (wanted - shown))):
                added.update(dict.fromkeys(unknown, more))
        return real

    def _targets(self, wikitext: str) -> dict[str, str]:
        """Return the links to articles, each with its target."""
        links = (link for link in _LINK.finditer(wikitext) if self._site.split_title(link[1].lstrip(":"))[0] == 0)
        return {link[0]: link[1] for link in links}


def _are_from(frame: Frame, targets: Iterable[str]) -> bool:
    return any(target in value for target in targets for value in frame.filled().values())
