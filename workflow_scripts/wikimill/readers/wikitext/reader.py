"""Read wikitext into the page model, in MediaWiki's order of passes.

Each pass rewrites the page's whole text, and leaves `marks` for the structure that it finds. The order is: comments and
extension tags, templates, style sheets, HTML tags, script variants, images and categories, the tidying of holes,
blocks, links, and character references. Footnotes and infobox values go through the same passes after the body.
"""

import re
from collections import Counter

from wikimill.model import marks
from wikimill.model.builder import Draft, PageBuilder
from wikimill.model.page import Block, Page
from wikimill.model.sections import heading_key
from wikimill.model.site import Site
from wikimill.readers.scripts import conversion
from wikimill.readers.settings import ParseSettings
from wikimill.readers.titles import Titles
from wikimill.readers.wikitext import microformats
from wikimill.readers.wikitext.blocks import write_blocks
from wikimill.readers.wikitext.context import PageContext
from wikimill.readers.wikitext.escaping import unescape
from wikimill.readers.wikitext.extensions import strip_extensions
from wikimill.readers.wikitext.holes import tidy_holes
from wikimill.readers.wikitext.infobox_rows import add_written_infoboxes, with_rows_as_fields
from wikimill.readers.wikitext.links import Links
from wikimill.readers.wikitext.media import MediaLinks
from wikimill.readers.wikitext.styles import SHEET_MARK
from wikimill.readers.wikitext.tags import resolve_tags
from wikimill.readers.wikitext.templates.evidence import Evidence
from wikimill.readers.wikitext.templates.expander import Expander
from wikimill.readers.wikitext.templates.frames import Frame
from wikimill.readers.wikitext.templates.library import CallEvaluator
from wikimill.readers.wikitext.templates.settings import TemplateSettings
from wikimill.readers.wikitext.variants import resolve_variants

_SWITCH = re.compile(r"__[^\W_]++(?:_[^\W_]++)*+__")
_HAS_MARKUP = re.compile(r"[\n<{\x13\x15]|''|__|\[\[[^\[\]|:]*+:|^[*#:;]")
# Templates prop up empty lines with a space of no width, which a reader cannot see.
_ZERO_WIDTH_LINE = re.compile(
    rf"[{marks.BLOCK}{marks.BREAK}][ {marks.UNSEEN}]*+\u200b[ \u200b{marks.UNSEEN}]*+(?![^{marks.BLOCK}{marks.BREAK}])"
)
_MAX_EMBEDDED = 20  # So many infoboxes can be embedded in another.
# This matches a call with named arguments near the start of a list item, which is how a bibliography is written.
_LISTED_CALL = re.compile(r"\n[*#:][^\n{]{0,40}+(\{\{[^{}=]*+=(?:[^{}]++|\{\{[^{}]*+\}\})*+\}\})")


class WikitextReader:
    """Reads the pages of one wiki. It keeps caches, so make one and use it for many pages."""

    def __init__(self, site: Site, settings: ParseSettings, templates: TemplateSettings, titles: Titles | None) -> None:
        self._site = site
        self._settings = settings
        self._conventions = settings.conventions()
        self._furniture = templates.furniture(settings.hidden_classes)
        self._library = CallEvaluator(site, templates, titles, self._furniture)
        self._expander = Expander(site, titles, self._library, templates.cache)
        can_spare = templates.skip and titles and titles.has_supporting_pages
        self._dropped_headings = frozenset(map(heading_key, settings.dropped_headings if can_spare else ()))
        self._media = MediaLinks(site)
        self._links = Links(site)
        self._convert = conversion(site.language, settings.variant)
        self._switches = {
            spelling.upper(): word
            for word, spellings in site.magic_words.items()
            for spelling in spellings
            if spelling.startswith("__")
        }

    def read(
        self, wikitext: str, page: Page, evidence: Evidence | None = None, text_only: bool = False
    ) -> tuple[Draft, Counter[str]]:
        """Return the page's draft and the limits that it hit, by name. `page` comes with its title and ids."""
        frame = self._start(wikitext, page, evidence or Evidence(), self._settings.footnotes)
        context, builder = frame.run.context, frame.run.context.builder
        context.places_footnotes = not text_only
        if text_only and not self._settings.footnotes:  # An infobox can hold footnotes.
            context.infoboxes = None
        stripped = strip_extensions(self._site.with_usual_tags(wikitext), context)
        dropped_headings = frozenset() if frame.run.evidence.is_for_one_page else self._dropped_headings
        self._write(self._expander.expand_page(stripped, frame, dropped_headings), context)
        builder.close_all()
        if page.note_markup:
            page.work_markup = _LISTED_CALL.findall(stripped)
        self._write_footnotes(frame)
        self._write_infoboxes(context)
        text = self._links.resolve(builder.marked_text(), page)
        page.categories = self._library.categories.shown(page.categories, wikitext)
        text = unescape(self._convert(text) if self._convert else text)
        if "\u200b" in text:
            text = _ZERO_WIDTH_LINE.sub(lambda line: line[0].replace("\u200b", ""), text)
        if page.table_class and context.infoboxes is not None:
            add_written_infoboxes(page, text, self._furniture)
        return builder.finish(text), context.problems

    def expand(self, wikitext: str, page: Page) -> tuple[str, Counter[str]]:
        """Return the wikitext with its calls expanded, and the limits that it hit.

        Calls that make footnotes are run and not skipped, so `page.note_markup` gets the text that they give.
        Modules that read the page find it blank, so that their data need not be loaded again for each call.
        """
        frame = self._start(" ", page, Evidence(learns=False), wants_footnotes=True)
        return SHEET_MARK.sub("", self._expand(wikitext, frame)), frame.run.context.problems

    def learn(self, wikitext: str, page: Page, evidence: Evidence) -> None:
        frame = self._start(wikitext, page, evidence, self._settings.footnotes)
        frame.run.in_appendix = bool(self._dropped_headings)  # No citation of this page needs to be exact.
        self._expand(wikitext, frame)

    def _start(self, wikitext: str, page: Page, evidence: Evidence, wants_footnotes: bool) -> Frame:
        builder, style_sheet = PageBuilder(page, self._conventions), self._library.styles.mark
        footnotes: list[str] | None = [] if wants_footnotes else None
        context = PageContext(page, builder, footnotes=footnotes, wikitext=wikitext, style_sheet=style_sheet)
        return self._expander.start(context, evidence)

    def _expand(self, wikitext: str, frame: Frame) -> str:
        return self._expander.expand(strip_extensions(wikitext, frame.run.context), frame)

    def _write(self, expanded: str, context: PageContext) -> None:
        text, position = microformats.split_off_tags(expanded)
        context.page.position = context.page.position or position
        text = resolve_tags(self._library.styles.apply(text, context.sheets), self._furniture)
        if "_" in text:
            text = _SWITCH.sub(lambda switch: self._switch(switch[0], context.page), text)
        if self._site.has_variants:
            text = resolve_variants(text, self._settings.variant if self._convert else None)
        write_blocks(tidy_holes(self._media.resolve(text, context)), context.builder)

    def _switch(self, written: str, page: Page) -> str:
        word = self._switches.get(written.upper())
        if word == "disambiguation":
            page.kind = "disambiguation"
        return "" if word else written

    def _write_footnotes(self, frame: Frame) -> None:
        context = frame.run.context
        footnotes, context.footnotes = context.footnotes or [], None
        context.builder.forced_kind = Block.FOOTNOTE
        for footnote in footnotes:
            self._write(self._expand(footnote.strip(), frame), context)
            context.builder.close_all()
        context.builder.forced_kind = None

    def _write_infoboxes(self, context: PageContext) -> None:
        builder = context.builder
        boxes = context.infoboxes or []
        for place, (name, values) in enumerate(boxes):
            context.page.infobox_name.append(name)
            for key, value in with_rows_as_fields(values, boxes[place + 1 : place + 1 + _MAX_EMBEDDED]):
                builder.open_field(marks.remove(key))
                if _HAS_MARKUP.search(value):
                    for stated in microformats.stated_values(value):
                        context.page.stated_field.append(len(context.page.field_name) - 1)
                        context.page.stated_value.append(stated)
                    self._write(value, context)
                else:
                    builder.write(value)
                builder.close_field()
