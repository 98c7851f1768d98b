"""Turn one task, which is a byte range of a file, a batch of pages or some row groups of source/, into output."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from wikimill.apps.extract import formats
from wikimill.apps.extract.documents import DocumentStyle, document
from wikimill.core.settings import Settings
from wikimill.datasets.pages.records import ShardArticles
from wikimill.datasets.text.selection import Selection, Selector
from wikimill.datasets.text.settings import TextSettings
from wikimill.model.page import Page
from wikimill.model.site import CATEGORY, FILE, Site
from wikimill.readers.dumps.reading import DumpFile, ReadingPosition
from wikimill.readers.dumps.records import Record
from wikimill.readers.dumps.settings import IngestSettings
from wikimill.readers.dumps.xml import XmlReader
from wikimill.readers.parser import Only, Parser, reason_for
from wikimill.readers.titles import Titles


@dataclass
class StoredGroups:
    shard: str
    row_groups: list[int]


Task = tuple[int, int] | list[bytes] | StoredGroups


@dataclass
class Recipe:
    source: str  # This is a path, or a name for standard input.
    site: Site
    settings: dict[str, Any]
    format: str | DocumentStyle
    keep_anchors: bool
    wiki_folder: Path | None  # The templates of these results are used.


@dataclass
class Result:
    lines: list[bytes] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)
    failed: list[str] = field(default_factory=list)


class Converter:
    def __init__(self, recipe: Recipe) -> None:
        self._recipe, settings = recipe, Settings(recipe.settings)
        self._everything = recipe.format == "json-wikipedia"  # That format lists redirects and categories too.
        self._namespaces = {
            *recipe.site.chosen_namespaces(settings[IngestSettings].namespaces),
            *([CATEGORY] if self._everything else []),
        }
        titles = Titles(recipe.wiki_folder) if recipe.wiki_folder else None
        self._parser = Parser.configured(recipe.site, settings, titles)
        text, style = settings[TextSettings], recipe.format if isinstance(recipe.format, DocumentStyle) else None
        if style and style.wants(FILE, recipe.site):
            text = text.model_copy(update={"captions": True})
        self._selector = Selector(text, recipe.wiki_folder)
        # A parse for text alone passes over infoboxes, which give categories too.
        self._only: Only = None if style and style.wants(CATEGORY, recipe.site) else "text"
        self._shard_articles = lru_cache(maxsize=1)(ShardArticles.of_shard)

    def convert(self, task: Task) -> Result:
        result = Result()
        if isinstance(task, StoredGroups):
            groups = self._shard_articles(self._recipe.wiki_folder, task.shard).read(task.row_groups)
            self._add([record for records in groups for record in records], result)
        elif isinstance(task, tuple):
            dump = DumpFile(Path(self._recipe.source), self._namespaces)
            self._add([record for _, records in dump.read(*task) for record in records], result)
            result.skipped += dump.skipped
        else:
            reader = XmlReader(self._recipe.site, self._namespaces)
            with ReadingPosition(self._recipe.source).blamed():
                self._add(list(reader.records(task)), result)
            result.skipped += reader.skipped
        return result

    def _add(self, records: Sequence[Record], result: Result) -> None:
        wanted = [record for record in records if record.namespace in self._namespaces]
        redirects = [record for record in wanted if record.redirect]
        result.skipped += {"other namespace": len(records) - len(wanted)}
        if self._everything:
            result.lines += (
                formats.json_wikipedia(each, Page(), Selection("", []), self._recipe.site) for each in redirects
            )
        else:
            result.skipped += {"redirect": len(redirects)}
        parsed = self._parser.parse_all((record for record in wanted if not record.redirect), only=self._only)
        failed = list(parsed.failed)
        for record, page in zip(parsed.records, parsed.pages(), strict=True):
            try:
                self._add_page(record, page, result)
            except Exception as error:  # One bad page must not stop the run.
                failed.append((record, error))
        result.failed += (f"{record.title} (page {record.id}): {reason_for(error)}" for record, error in failed)

    def _add_page(self, record: Record, page: Page, result: Result) -> None:
        recipe = self._recipe
        title = "" if self._everything or isinstance(recipe.format, DocumentStyle) else formats.title_line(page.title)
        selection = self._selector.select(page, title, "" if self._everything else formats.SENTENCE_ENDS)
        if record.namespace != CATEGORY and (reason := self._selector.reason_to_skip(page, selection)):
            result.skipped[reason] += 1
        elif isinstance(recipe.format, DocumentStyle):
            result.lines.append(document(page, selection, self._selector, recipe.site, recipe.format))
        elif self._everything:
            result.lines.append(formats.json_wikipedia(record, page, selection, recipe.site))
        else:
            write = formats.hadoop if recipe.format == "hadoop" else formats.annotated
            result.lines.append(write(page, selection, recipe.site, recipe.keep_anchors))
