"""These jobs read each shard of pages/, settle what pages disagree on, and write each shard's RDF."""

from collections import Counter
from functools import lru_cache
from pathlib import Path

import numpy as np
import pyarrow.compute as pc

from wikimill.core import store
from wikimill.core.files import FORMAT_VERSION, atomic
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.lists import records, votes
from wikimill.datasets.lists.coverage import ListCoverage
from wikimill.datasets.lists.extractor import COLUMNS, ListExtractor
from wikimill.datasets.lists.identity import DumpIndex
from wikimill.datasets.lists.rdf import RdfWriter
from wikimill.datasets.lists.settings import ListSettings
from wikimill.datasets.text.appendices import Appendices
from wikimill.datasets.text.settings import TextSettings
from wikimill.model import page_store
from wikimill.model.site import Site

_PARQUET = {"use_dictionary": False, "write_statistics": ["page_id"]}


@lru_cache(maxsize=1)
def _tools(folder: Path, _key: str, settings: str, text_settings: str) -> tuple[DumpIndex, ListExtractor]:
    """Return cached tools, so that a worker keeps its compiled mapping from one shard to the next."""
    dump, appendices = DumpIndex(folder), Appendices(TextSettings.model_validate_json(text_settings), folder)
    return dump, ListExtractor(Site.load(folder), ListSettings.model_validate_json(settings), dump, appendices.find)


def read_lists(job: Job) -> Figures:
    settings = (job.settings(each).model_dump_json() for each in (ListSettings, TextSettings))
    dump, extractor = _tools(job.folder, job.plan.keys["lists"], *settings)
    coverage = ListCoverage()
    figures = Counter({"items": 0, "entries": 0, "items with statements": 0, "pages with statements": 0})
    with (
        store.parquet_writer(job.outputs.entries, records.ENTRIES, **_PARQUET) as entry_file,
        store.parquet_writer(job.outputs.skipped, records.SKIPPED, **_PARQUET) as skipped_file,
        store.parquet_writer(job.outputs.proposed, records.PROPOSED, **_PARQUET) as proposed_file,
    ):
        for table in store.row_groups(job.inputs.pages, page_store.page_columns(*COLUMNS)):
            batch = records.ListTables()
            for page in page_store.table_to_pages(table):
                classes = dump.facts.classes(page.id) if page.kind == "article" else ()
                if (found := job.attempt(page, extractor.read, classes, figures)) is None:
                    continue
                coverage.add(page, classes, found)
                batch.add(page, found)
                figures["items"] += len(found.items)
                if found.statements:
                    figures["pages with statements"] += 1
                    figures["items with statements"] += sum([bool(item.domain) for item in found.items])
            entries, skipped, proposed = batch.tables()
            figures["entries"] += len(entries)
            for reason in pc.value_counts(skipped["reason"]).to_pylist():
                figures[f"skipped: {reason['values']}"] += reason["counts"]
            for file, rows in ((entry_file, entries), (skipped_file, skipped), (proposed_file, proposed)):
                if len(rows):
                    file.write_table(rows)
    coverage.write(job.outputs.coverage)
    return figures


def settle_lists(job: Job) -> Figures:
    ballots, weights = [np.empty(0, np.uint64)], [np.empty(0, np.int8)]
    for path in job.inputs.proposed:
        for table in store.row_groups(path, ["ballot", "weight"]):
            cast = table.filter(table["weight"].to_numpy() > 0)
            ballots.append(cast["ballot"].to_numpy())
            weights.append(cast["weight"].to_numpy())
    domains = filter(None, job.settings(ListSettings).domains.values())
    serial_types = {name for domain in domains for name in domain.serial_types}
    with atomic(job.outputs.rejected) as partial, partial.open("wb") as file:
        np.save(file, votes.rejected(np.concatenate(ballots), np.concatenate(weights), serial_types))
    return {}


def write_lists(job: Job) -> Figures:
    writer = RdfWriter(job.settings(ListSettings).format, job.site.language)
    outcome = votes.VoteOutcome(job.inputs.rejected)
    figures = Counter({"statements": 0})
    with (
        atomic(job.outputs.rdf) as partial,
        partial.open("w", encoding="utf-8", newline="") as file,
        # The rule cannot name this file, since all outputs of a rule must share their wildcards, and it lacks {rdf}.
        store.parquet_writer(job.output(f"{job.unit}.parquet"), records.STATEMENTS, **_PARQUET) as provenance,
    ):
        file.write(f"# wikimill format {FORMAT_VERSION}\n{writer.header}")
        for proposed in store.row_groups(job.inputs.proposed):
            table = proposed.select(records.STATEMENTS.names).filter(outcome.stands(proposed["ballot"].to_numpy()))
            terms = (store.to_python(table[name]) for name in ("subject", "predicate", "object", "datatype"))
            file.write(writer.text(zip(*terms, strict=True)))
            if len(table):  # Some readers fail on an empty row group.
                provenance.write_table(table)
            figures["statements"] += len(table)
            if outvoted := len(proposed) - len(table):
                figures["skipped: a type or a year that other pages contradict"] += outvoted
    return figures
