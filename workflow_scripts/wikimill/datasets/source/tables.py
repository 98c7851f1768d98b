"""The job that reads one of the SQL tables that come with a dump."""

from wikimill.datasets.job import Figures, Job
from wikimill.datasets.source.langlinks import ingest_langlinks
from wikimill.datasets.source.page_props import ingest_page_props


def ingest_table(job: Job) -> Figures:
    return ingest_langlinks(job) if job.unit == "langlinks" else ingest_page_props(job)
