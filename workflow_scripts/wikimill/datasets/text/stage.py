"""This job turns one shard of pages/ into JSON lines with link offsets."""

import gzip
from collections import Counter
from contextlib import ExitStack
from typing import Any, BinaryIO, cast

import orjson

from wikimill.core.files import atomic
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.text.selection import Selection, Selector
from wikimill.datasets.text.settings import TextSettings
from wikimill.model import page_store
from wikimill.model.page import Page
from wikimill.model.site import Site


def to_json(page: Page, selection: Selection, site: Site) -> dict[str, Any]:
    text, linked, resolved = selection.text, page.link_target, page.link_resolved
    # Every annotation has the same keys. Otherwise Hugging Face's `datasets` encodes each line anew with escapes, and a
    # long Greek article then passes Arrow's limit of 1 MB a line.
    annotations = [
        {"from": start, "to": end, "label": text[start:end], "id": resolved[link], "via": linked[link]}
        for start, end, link in selection.links
    ]
    identity = {"id": page.id, "revision": page.revision, "kind": page.kind, "url": site.url(page.title)}
    return {**identity, "title": page.title, "text": text, "annotations": annotations}


def write_text(job: Job) -> Figures:
    settings = job.settings(TextSettings)
    selector = Selector(settings, job.folder)
    figures = Counter(articles=0, characters=0, links=0)
    with ExitStack() as stack:
        partial = stack.enter_context(atomic(job.outputs.text))
        file: BinaryIO = stack.enter_context(partial.open("wb"))
        if settings.gzip:  # The header gets no name and no time, so that a rerun gives the same bytes.
            file = cast(BinaryIO, stack.enter_context(gzip.GzipFile("", "wb", 5, file, mtime=0)))
        for page in page_store.read_pages(job.inputs.pages, page_store.page_columns(*selector.columns)):
            if (selection := job.attempt(page, selector.select)) is None:
                continue
            if reason := selector.reason_to_skip(page, selection):
                figures[f"skipped: {reason}"] += 1
                continue
            file.write(orjson.dumps(to_json(page, selection, job.site), option=orjson.OPT_APPEND_NEWLINE))
            figures.update(selection.left_out)
            figures["articles"] += 1
            figures["characters"] += len(selection.text)
            figures["links"] += len(selection.links)
    return figures
