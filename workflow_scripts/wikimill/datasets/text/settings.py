"""These are the settings of the text dataset."""

from typing import ClassVar

from pydantic import NonNegativeInt

from wikimill.core.settings import SettingsSection
from wikimill.datasets.pages.appendices import Appendix
from wikimill.model.page import PageKind


class TextSettings(SettingsSection):
    key: ClassVar[str] = "text"

    headings: bool
    lists: bool
    quotes: bool
    formulas: bool
    tables: bool
    captions: bool
    footnotes: bool
    empty_sections: bool
    skip_sections: list[Appendix]
    skip_headings: list[str]
    appendix_headings: dict[Appendix, list[str]]
    mixed_headings: list[str]
    kinds: list[PageKind]
    min_length: NonNegativeInt
    gzip: bool
