"""This job writes the tables of one shard of pages/ as a zip of CSV files, and as Parquet."""

import stat
import zipfile
from collections import Counter
from operator import attrgetter

import pyarrow as pa

from wikimill.core import store
from wikimill.core.files import atomic
from wikimill.core.spreadsheet import write_csv
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.tables.dataset import REFUSED_FILES, TOO_LARGE
from wikimill.datasets.tables.extraction import Extractor
from wikimill.datasets.tables.names import csv_name
from wikimill.datasets.tables.settings import TableSettings
from wikimill.model import page_store

_POSITION = [(name, pa.int32()) for name in ("row", "column", "start", "end")]
SCHEMA = pa.schema(
    [
        ("page_id", pa.int64()),
        ("revision", pa.int64()),
        ("csv", pa.string()),
        ("title", pa.string()),
        ("n", pa.int32()),
        ("classes", pa.string()),
        ("caption", pa.string()),
        ("section", pa.list_(pa.string())),
        ("header_rows", pa.int32()),
        ("rows", pa.list_(pa.list_(pa.string()))),
        ("is_header", pa.list_(pa.list_(pa.bool_()))),
        ("is_copy", pa.list_(pa.list_(pa.bool_()))),
        ("links", pa.list_(pa.struct([*_POSITION, ("target", pa.string())]))),
        ("holes", pa.list_(pa.string())),
    ]
)
_fields_of_table = attrgetter(*SCHEMA.names[3:])
_CELLS_PER_ROW_GROUP = 200_000


def _member(name: str) -> zipfile.ZipInfo:
    """Return a zip entry with a fixed date and system, so that a rerun anywhere gives the same bytes."""
    member = zipfile.ZipInfo(name)
    member.create_system, member.external_attr = 3, (stat.S_IFREG | 0o644) << 16
    return member


def write_tables(job: Job) -> Figures:
    extractor = Extractor(job.site, job.settings(TableSettings))
    figures = Counter(tables=0, cells=0)
    records: list[tuple[object, ...]] = []
    refused: list[tuple[object, ...]] = []
    written_cells = 0
    with (
        atomic(job.outputs.archive) as partial,
        zipfile.ZipFile(partial, "w") as archive,
        store.parquet_writer(job.outputs.tables, SCHEMA, write_statistics=["page_id"]) as writer,
    ):
        for group in store.row_groups(job.inputs.pages, page_store.page_columns(*extractor.columns)):
            with_tables = group.filter(pa.array(list(map(bool, store.to_python(group["table_start"])))))
            for page in page_store.table_to_pages(with_tables):
                if (found := job.attempt(page, extractor.extract)) is None:
                    continue
                figures.update({f"skipped: {reason}": count for reason, count in found.skipped.items()})
                refused += [(page.id, page.title, number, reason) for number, reason in found.refused.items()]
                for table in found.tables:
                    name = f"{page.id}/{csv_name(page.title, table.n)}"
                    archive.writestr(_member(name), table.to_csv(), zipfile.ZIP_DEFLATED, 3)
                    records.append((page.id, page.revision, name, *_fields_of_table(table)))
                    figures["tables"] += 1
                    figures["cells"] += len(table.rows) * len(table.rows[0])
                if figures["cells"] - written_cells >= _CELLS_PER_ROW_GROUP:
                    writer.write_table(store.to_table(records, SCHEMA))
                    records, written_cells = [], figures["cells"]
        if records:
            writer.write_table(store.to_table(records, SCHEMA))
    if refused:
        figures[TOO_LARGE] = len(refused)
        write_csv(job.output(REFUSED_FILES.replace("*", job.unit)), [("page_id", "title", "n", "reason"), *refused])
    return figures
