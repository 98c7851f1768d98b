"""Learn a wiki's appendices, such as References and See also, from the tallies of `headings.py`.

A heading is an appendix if many pages have it, if it nearly always stands after their last prose, and if its sections
mostly hold one kind of content: footnotes, external links or bare links. That kind gives its role.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from wikimill.core.files import read_json, write_json
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.pages.dataset import APPENDICES_FILE
from wikimill.datasets.pages.headings import ALL_PAGES, Seen

Appendix = Literal["references", "notes", "see_also", "external_links"]

_ROLE_OF: dict[Seen, Appendix] = {
    Seen.FOOTNOTES: "references",
    Seen.EXTERNAL_LINKS: "external_links",
    Seen.BARE_LINKS: "see_also",
}
_MIN_PAGES = 5
_MIN_CLOSING = 0.85  # On this share of its pages, no prose may follow the heading.
_MIN_SHARE = 0.003  # This share of the wiki must have the heading, with pages weighed by their length.
_MIN_COMMON_SHARE = 0.05
# This share of a heading's sections that hold anything must be like an appendix. Less is asked of a common heading of
# footnotes, since a list of sources often stands in their place.
_MIN_ALIKE = 0.75
_MIN_ALIKE_COMMON_FOOTNOTES = 0.5
# An article's own lists can be bare links too. They are rarer than See also, and come before it and the footnotes.
_MAX_BEFORE_BARE_LINKS = 0.1
_MIN_AFTER_FOOTNOTES = 0.3
_MAX_MIXED = 0.2


class LearnedHeading(NamedTuple):
    heading: str
    role: Appendix
    share: float  # Of the articles that have any heading, this share has this one.
    # This is false where subsections hold other things too, as French "Voir aussi" holds the bibliography.
    with_subsections: bool


def learn(tallies: Mapping[str, Counter[str]]) -> list[LearnedHeading]:
    """Return the headings that are appendices, the commonest first."""
    learned = []
    for heading, seen in tallies.items():
        if heading != ALL_PAGES and (role := _role(seen, seen[Seen.WEIGHT] / tallies[ALL_PAGES][Seen.WEIGHT])):
            share = round(seen[Seen.PAGES] / tallies[ALL_PAGES][Seen.PAGES], 4)
            learned.append(LearnedHeading(heading, role, share, seen[Seen.MIXED] <= _MAX_MIXED * seen[Seen.CLOSING]))
    return sorted(learned, key=lambda each: (-each.share, each.heading))


def _role(seen: Counter[str], share: float) -> Appendix | None:
    closing, usual = seen[Seen.CLOSING], max(_ROLE_OF, key=seen.__getitem__)
    if seen[usual] < _MIN_PAGES or closing < _MIN_CLOSING * seen[Seen.PAGES] or share < _MIN_SHARE:
        return None
    alike, unlike = sum(map(seen.__getitem__, _ROLE_OF)), seen[Seen.PROSE] + seen[Seen.OTHER]
    is_common = share >= _MIN_COMMON_SHARE
    least = _MIN_ALIKE_COMMON_FOOTNOTES if is_common and usual == Seen.FOOTNOTES else _MIN_ALIKE
    if seen[usual] < max(seen[Seen.PROSE], seen[Seen.OTHER]) or alike < least * (alike + unlike):
        return None
    if usual == Seen.BARE_LINKS:
        is_last = seen[Seen.BEFORE_BARE_LINKS] - seen[Seen.MIXED] <= _MAX_BEFORE_BARE_LINKS * closing
        if not is_last or (not is_common and seen[Seen.AFTER_FOOTNOTES] < _MIN_AFTER_FOOTNOTES * closing):
            return None
    return _ROLE_OF[usual]


def learn_appendices(job: Job) -> Figures:
    tallies: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for path in job.inputs.surveys or job.inputs.headings:  # A subset learns from a survey of the whole wiki.
        for heading, seen in read_json(path).items():
            tallies[heading].update(seen)
    write_json(job.outputs.appendices, [each._asdict() for each in learn(tallies)])
    return {}


def learned_headings(wiki_folder: Path) -> list[LearnedHeading]:
    """Return the appendices that were learned for a wiki, or an empty list if its results hold none."""
    path = wiki_folder / "pages" / APPENDICES_FILE
    return [LearnedHeading(**each) for each in read_json(path)] if path.exists() else []
