"""The parse job: one shard of source/ into one shard of pages/."""

from collections import Counter
from functools import lru_cache
from pathlib import Path

from wikimill.core import store
from wikimill.core.files import write_json
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.pages.headings import HeadingTally
from wikimill.datasets.pages.problems import Problems
from wikimill.model import page_store
from wikimill.model.site import Site
from wikimill.readers.dumps.records import ARTICLES, Record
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
    superseded = Titles(job.folder).superseded_rows(job.unit)
    figures, problems, headings = Counter(pages=0), Problems(), HeadingTally()
    source = job.folder / "source" / f"{ARTICLES}-{job.unit}.parquet"
    row = -1
    options = {"compression": store.QUICK, "use_dictionary": False, "write_statistics": ["id", "title"]}
    with store.parquet_writer(job.output(f"{job.unit}.parquet"), page_store.PAGE_SCHEMA, **options) as writer:
        for table in store.row_groups(source, Record._fields):
            pages = []
            for record in map(Record, *map(store.to_python, table.columns)):
                if (row := row + 1) in superseded:
                    figures["skipped: older copy of a page"] += 1
                    continue
                try:
                    page, limits = parser.parse(record)
                except Exception as error:  # one bad page must not stop the run
                    is_long = isinstance(error, PageTooLongError)
                    figures[f"failed: {'page too long' if is_long else 'parser error'}"] += 1
                    problems.add_page(record, "failed", reason_for(error))
                    continue
                for limit in limits:
                    figures[f"limit: {limit}"] += 1
                    problems.add_page(record, "incomplete", limit)
                problems.add_holes(page)
                pages.append(page)
            if pages:
                parser.complete(pages)
                headings.add(pages)
                writer.write_table(page_store.pages_to_table(pages))
                figures["pages"] += len(pages)
    problems.write(job)
    write_json(job.output(f"_headings/{job.unit}.json"), headings.commonest())
    return figures
