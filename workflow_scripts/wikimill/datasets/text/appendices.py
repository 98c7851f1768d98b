"""Find a page's appendices, such as References, Notes, See also and External links, by their headings.

The headings come from the language's file. If that names none, those that were learned from the dump are used.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path

from wikimill.datasets.pages.appendices import Appendix, learned_headings
from wikimill.datasets.text.settings import TextSettings
from wikimill.model.page import Block, Page
from wikimill.model.sections import Section, heading_key


class Appendices:
    def __init__(self, settings: TextSettings, wiki_folder: Path | None = None) -> None:
        """A language that names no headings has no appendices without the results in which they were learned."""
        named = {heading_key(name): role for role, names in settings.appendix_headings.items() for name in names}
        learned = learned_headings(wiki_folder) if wiki_folder and not named else []
        self._roles = named or {each.heading: each.role for each in learned}
        self._without_subsections = {each.heading for each in learned if not each.with_subsections}
        self._without_subsections.update(map(heading_key, settings.mixed_headings))
        self._maybe_prose = {"references"} if learned else {"notes"}

    def role(self, key: str, has_subsections: bool) -> Appendix | None:
        """Return the kind of appendix that a heading opens. `key` is its `heading_key`."""
        return None if has_subsections and key in self._without_subsections else self._roles.get(key)

    def find(self, page: Page, sections: Sequence[Section] | None = None) -> dict[range, Appendix]:
        """Return each appendix by its range of blocks, heading included. Pass `sections` to save finding them again."""
        roles: dict[range, Appendix] = {}
        body: dict[int, range] = {}
        for section in (sections or page.sections())[1:]:
            key, blocks = heading_key(section.heading), section.blocks
            if key in self._roles and (role := self.role(key, section.body.stop < blocks.stop)):
                roles[blocks] = role
            else:
                body[blocks.start] = blocks
        return {s: role for s, role in roles.items() if role not in self._maybe_prose or not _is_prose(page, s, body)}


def _is_prose(page: Page, section: range, body: Mapping[int, range]) -> bool:
    """Tell whether a section is prose despite its heading, as Notes is in an article on banknotes.

    It is if both it and the next section of the body are main sections that have paragraphs and no footnotes.
    """

    def has_paragraphs(blocks: range) -> bool:
        kinds = page.block_kind[blocks.start : blocks.stop]
        return page.block_level[blocks.start] <= 2 and Block.PARAGRAPH in kinds and Block.REFERENCES not in kinds

    return section.stop in body and has_paragraphs(section) and has_paragraphs(body[section.stop])
