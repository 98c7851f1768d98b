"""What a subset must know of the articles that it leaves out, such as their categories and their usual headings.

Templates give much of that, so only a parse can tell. That is dear, and is done once for a dump: a survey's files are
kept in the work folder under the key that their dataset would have in a whole build, and later subsets link to them. If
that whole build lies in the same results, its pages are read instead.
"""

import shutil
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

import pyarrow as pa

from wikimill.core import store
from wikimill.core.borrowing import lender, link
from wikimill.core.files import write_json
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.pages.headings import HeadingTally
from wikimill.datasets.pages.records import ShardArticles
from wikimill.datasets.pages.stage import parser_of
from wikimill.datasets.source.categories import category_records
from wikimill.model import page_store
from wikimill.model.page import Page
from wikimill.model.site import CATEGORY
from wikimill.readers.dumps.records import Record
from wikimill.readers.titles import Titles, title_key

# One row for each category of each page. `subcategory` is the name of a category's page, and empty for an article.
_EDGES = pa.schema([("category", pa.string()), ("key", pa.uint64()), ("subcategory", pa.string())])
_PAGES_AT_ONCE = 5000


def survey_headings(job: Job) -> Figures:
    """Tally the same sample of a shard's articles as a whole build does."""

    def write(path: Path) -> None:
        tally, parser = HeadingTally(), parser_of(job)
        for records in ShardArticles(job.inputs.articles, Titles(job.folder)):
            if drawn := tally.draw(records):
                tally.add(parser.parse_all(drawn).finished, drawn)
        write_json(path, tally.commonest())

    once_for_the_dump(job, write)
    return {}


def survey_categories(job: Job) -> Figures:
    figures: Counter[str] = Counter()

    def write(path: Path) -> None:
        pages, site = _categorised_pages(job, figures), job.site
        with store.parquet_writer(path, _EDGES) as writer:
            while batch := list(islice(pages, _PAGES_AT_ONCE)):
                rows = []
                for page in batch:
                    name = page.title.partition(":")[2] if page.namespace else page.title
                    key = title_key(site.full_title(page.namespace, name.replace(" ", "_")))
                    rows += [(category, key, name * (page.namespace == CATEGORY)) for category in page.categories]
                writer.write_table(store.to_table(rows, _EDGES))

    once_for_the_dump(job, write)
    return figures


def _categorised_pages(job: Job, figures: Counter[str]) -> Iterator[Page]:
    yield from whole_wiki_pages(job, ["namespace", "title", "categories"], figures)
    categories = category_records(job.folder, job.unit)
    yield from _parsed(job, iter(lambda: list(islice(categories, _PAGES_AT_ONCE)), []), figures)


def whole_wiki_pages(
    job: Job, columns: Sequence[str], figures: Counter[str], is_wanted: Callable[[str], bool] = bool
) -> Iterator[Page]:
    """Yield the pages that a whole build has in this job's shard. `is_wanted` is given each title."""
    if whole := lender(job.plan, "pages", job.plan.whole_keys["pages"]):
        pages = page_store.read_pages(whole.folder / f"{job.unit}.parquet", columns)
        return (page for page in pages if is_wanted(page.title))
    articles = ShardArticles.of_shard(job.folder, job.unit)
    return _parsed(job, ([record for record in records if is_wanted(record.title)] for records in articles), figures)


def _parsed(job: Job, batches: Iterable[list[Record]], figures: Counter[str]) -> Iterator[Page]:
    for records in filter(None, batches):
        parsed = parser_of(job).parse_all(records)
        figures += {"failed: page outside the subset": len(parsed.failed)}
        yield from parsed.pages()


def once_for_the_dump(job: Job, write: Callable[[Path], None]) -> None:
    """Make the job's output with `write`, unless an earlier subset has."""
    surveys = job.plan.work / "surveys" / job.dataset
    kept = surveys / job.plan.whole_keys[job.dataset] / job.outputs[0].name
    if not kept.is_file():
        for outdated in set(surveys.glob("*")) - {kept.parent}:
            shutil.rmtree(outdated, ignore_errors=True)
        write(kept)
    link(kept, job.outputs[0])
