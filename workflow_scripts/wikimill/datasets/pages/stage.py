"""The parse job: one shard of source/ into one shard of pages/."""

from collections import Counter
from functools import lru_cache
from pathlib import Path

from wikimill.core import store
from wikimill.core.files import write_json
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.pages.dataset import CHOSEN_FILE
from wikimill.datasets.pages.headings import HeadingTally
from wikimill.datasets.pages.problems import Problems
from wikimill.datasets.pages.records import ShardArticles
from wikimill.model import page_store
from wikimill.model.site import Site
from wikimill.readers.parser import PageTooLongError, Parser, reason_for
from wikimill.readers.settings import ParseSettings
from wikimill.readers.titles import Titles
from wikimill.readers.wikitext.templates.settings import TemplateSettings


@lru_cache(maxsize=1)
def _parser(folder: Path, _key: str, settings: str, templates: str) -> Parser:
    """A worker keeps its parser, and so its compiled templates, from one shard to the next."""
    sections = ParseSettings.model_validate_json(settings), TemplateSettings.model_validate_json(templates)
    return Parser(Site.load(folder), *sections, Titles(folder))


def parser_of(job: Job) -> Parser:
    sections = (job.settings(model).model_dump_json(by_alias=True) for model in (ParseSettings, TemplateSettings))
    return _parser(job.folder, job.plan.keys["pages"], *sections)


def parse_shard(job: Job) -> Figures:
    parser = parser_of(job)
    articles = ShardArticles(job.folder, job.unit, job.folder / "pages" / CHOSEN_FILE if job.plan.choice else None)
    figures, problems, headings = Counter(pages=0), Problems(), HeadingTally()
    if articles.older_copies:
        figures["skipped: older copy of a page"] = articles.older_copies
    with store.parquet_writer(
        job.output(f"{job.unit}.parquet"), page_store.PAGE_SCHEMA, **page_store.ENCODING
    ) as writer:
        for records in articles:
            parsed, drawn = parser.parse_all(records), headings.draw(records)
            for record, error in parsed.failed:
                figures[f"failed: {'page too long' if isinstance(error, PageTooLongError) else 'parser error'}"] += 1
                problems.add_page(record, "failed", reason_for(error))
            for record, limits in zip(parsed.records, parsed.limits, strict=True):
                for limit in limits:
                    figures[f"limit: {limit}"] += 1
                    problems.add_page(record, "incomplete", limit)
            if parsed.records:
                writer.write_table(page_store.finished_table(parsed.finished))
                headings.add(parsed.finished, drawn)
                problems.add_holes(parsed.finished)
                figures["pages"] += len(parsed.records)
    problems.write(job)
    write_json(job.output(f"_headings/{job.unit}.json"), headings.commonest())
    return figures
