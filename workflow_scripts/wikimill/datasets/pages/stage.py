"""The parse job, which turns one shard of source/ into one shard of pages/."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

import pyarrow as pa

from wikimill.core import store
from wikimill.core.files import write_json
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.pages.dataset import CHECKED_CALLS, SKIPPED_CALLS, WITHDRAWN_VERDICTS
from wikimill.datasets.pages.headings import HeadingTally
from wikimill.datasets.pages.priming import primed_evidence
from wikimill.datasets.pages.problems import Problems
from wikimill.datasets.pages.records import ShardArticles
from wikimill.model import page_store
from wikimill.model.site import Site
from wikimill.readers.dumps.records import Record
from wikimill.readers.parser import Parser
from wikimill.readers.settings import ParseSettings
from wikimill.readers.titles import Titles
from wikimill.readers.wikitext.templates.evidence import Evidence
from wikimill.readers.wikitext.templates.settings import TemplateSettings


@lru_cache(maxsize=1)
def _parser(folder: Path, _key: str, settings: str, templates: str) -> Parser:
    """Return a parser, which the worker keeps with its compiled templates from one shard to the next."""
    sections = ParseSettings.model_validate_json(settings), TemplateSettings.model_validate_json(templates)
    return Parser(Site.load(folder), *sections, Titles(folder))


def parser_of(job: Job) -> Parser:
    sections = (job.settings(model).model_dump_json(by_alias=True) for model in (ParseSettings, TemplateSettings))
    return _parser(job.folder, job.plan.keys["pages"], *sections)


def first_evidence(job: Job) -> Evidence:
    """Return what a job knows about skipping before its first page. A subset is too small to be worth a sample."""
    return primed_evidence(parser_of(job), job.folder, () if job.plan.choice else tuple(job.plan.shards))


def parse_shard(job: Job) -> Figures:
    articles = ShardArticles(job.inputs.articles, Titles(job.folder), *job.inputs.chosen)
    path, shard = job.outputs.pages, ShardParse(parser_of(job), first_evidence(job))
    shard.write(path, map(shard.parse, articles))
    while shard.evidence.stale_pages:
        shard.write(path, shard.mended(articles, store.row_groups(path)))
    shard.problems.write(job.outputs.problems)
    write_json(job.outputs.headings, shard.headings.commonest())
    older_copies = {"skipped: older copy of a page": articles.older_copies} if articles.older_copies else {}
    return {**older_copies, **shard.figures()}


class ShardParse:
    """The pages of one shard share their evidence on which calls can be skipped.

    A late page can withdraw a verdict on which earlier pages relied. Those are then parsed again, and the shard's file
    is written anew with their rows replaced.
    """

    def __init__(self, parser: Parser, evidence: Evidence) -> None:
        self._parser = parser
        self.evidence, self.problems, self.headings = evidence, Problems(), HeadingTally()
        self._written: set[int] = set()  # These are the ids of the pages in the file.

    def parse(self, records: list[Record]) -> pa.Table:
        parsed = self._parser.parse_all(records, evidence=self.evidence)
        self.problems.add_pages(parsed)
        if not self._parser.knows_appendices():
            self.headings.add(parsed.finished, self.headings.draw(records))
        self._written.update(record.id for record in parsed.records)
        return page_store.finished_table(parsed.finished)

    def mended(self, articles: Iterable[list[Record]], tables: Iterator[pa.Table]) -> Iterator[pa.Table]:
        """Yield the tables that were written, with new rows for the pages that relied on a withdrawn verdict."""
        for records in articles:
            if self._written.isdisjoint(record.id for record in records):
                continue
            table = next(tables)
            if stale := [record for record in records if record.id in self.evidence.stale_pages]:
                parsed = self._parser.parse_all(stale, evidence=self.evidence)
                self.problems.add_pages(parsed)
                ids = table["id"].to_pylist()
                new_rows = {record.id: row for row, record in enumerate(parsed.records, len(ids))}
                both = pa.concat_tables([table.replace_schema_metadata(), page_store.finished_table(parsed.finished)])
                table = both.take([new_rows.get(page_id, row) for row, page_id in enumerate(ids)])
            yield table

    def write(self, path: Path, tables: Iterable[pa.Table]) -> None:
        self.problems.forget_holes()
        with store.parquet_writer(path, page_store.PAGE_SCHEMA, **page_store.ENCODING) as writer:
            for table in filter(len, tables):
                writer.write_table(table)
                self.problems.add_holes(table)

    def figures(self) -> Figures:
        evidence = self.evidence
        skipping = {
            SKIPPED_CALLS: evidence.skipped,
            CHECKED_CALLS: evidence.checked,
            WITHDRAWN_VERDICTS: evidence.withdrawn,
        }
        return {"pages": len(self._written), **self.problems.figures(), **(skipping if evidence.skipped else {})}
