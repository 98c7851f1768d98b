"""Keep one odd page from stopping a job that works on many pages at once, as `Job.attempt` does for a single page."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wikimill.core.files import read_json
from wikimill.core.receipts import FAILED
from wikimill.datasets.job import NO_FAULT_OF_A_PAGE, Job

T = TypeVar("T")


@dataclass
class _NamedPage:
    id: int
    title: str


def attempt_rows(job: Job, pages: pa.Table, work: Callable[[pa.Table], T]) -> list[T]:
    """Return `[work(pages)]`, or if that fails, its results on the parts that lie around the pages at fault.

    Those pages are found by halving, and are counted and listed. So `work` must change nothing when it fails.
    """
    if len(pages) <= 1:
        named = (_NamedPage(**row) for row in pages.select(["id", "title"]).to_pylist())
        return [result for page in named for result in job.attempt(page, lambda _: [work(pages)]) or ()]
    try:
        return [work(pages)]
    except NO_FAULT_OF_A_PAGE:
        raise
    except Exception:
        halves = np.array_split(np.arange(len(pages)), 2)
    return [result for half in halves for result in attempt_rows(job, pages.take(half), work)]


def without_failed(job: Job, step: str, pages: pa.Table) -> pa.Table:
    """Leave out the pages on which an earlier step of this job's dataset failed, in the same shard."""
    if not (listed := job.folder / job.dataset / f"{FAILED}{step}-{job.unit}.json").exists():
        return pages
    failed = pa.array([page["page_id"] for page in read_json(listed)], pages["id"].type)
    return pages.filter(pc.invert(pc.is_in(pages["id"], failed)))
