"""The ingest job, which reads one piece of a dump into Parquet shards.

Each shard has three files: articles, redirects and templates. The last also holds the other pages that parsing needs,
such as Lua modules and categories.
"""

from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import ExitStack
from itertools import groupby
from pathlib import Path

import pyarrow as pa

from wikimill.core import store
from wikimill.core.parallel import ahead
from wikimill.core.plan import DumpPart
from wikimill.datasets.job import Figures, Job
from wikimill.model.site import MODULE, TEMPLATE, Site
from wikimill.readers.dumps.reading import BATCH_BYTES, DumpFile
from wikimill.readers.dumps.records import ARTICLES, KINDS, REDIRECTS, SUPPORTING, TEMPLATES, Record
from wikimill.readers.dumps.settings import IngestSettings
from wikimill.readers.titles import title_key

_TYPES = {int: pa.int64(), str: pa.string()}
# `key` and `target_key` are hashed here, in parallel, so that the one job that indexes titles has little to do.
SCHEMA = pa.schema(
    [
        *((name, _TYPES[kind]) for name, kind in Record.__annotations__.items()),
        ("key", pa.uint64()),
        ("target_key", pa.uint64()),
        ("target_namespace", pa.int32()),
    ]
)
SITE_FILE = "_site.json"
_SMALL_GROUP_ROWS = 20_000


def ingest(job: Job) -> Figures:
    plan, settings = job.plan, job.settings(IngestSettings)
    piece = plan.pieces[job.unit]
    dump = _open(job, plan.parts[piece.part], settings)
    if piece.part == piece.start == 0:
        dump.site.write(job.output(SITE_FILE))
    figures: Counter[str] = Counter()
    length = piece.end - piece.start
    batches = dump.read(piece.start, piece.end, min(BATCH_BYTES, length // len(piece.shards)))
    if len(piece.shards) > 1:  # The whole wiki waits for this job, so reading and writing run side by side.
        batches = ahead(batches)

    # A file that can only be read from its start is cut into shards as reading passes through it.
    def shard_of(batch: tuple[int, list[Record]]) -> str:
        return piece.shards[min(max(batch[0] - piece.start, 0) * len(piece.shards) // length, len(piece.shards) - 1)]

    def write(shard: str, groups: Iterable[list[Record]]) -> None:
        paths = {kind: job.output(f"{kind}-{shard}.parquet") for kind in KINDS}
        figures.update(_write_shard(paths, groups, dump.site, dump.site.chosen_namespaces(settings.namespaces)))

    empty = set(piece.shards)
    for shard, group in groupby(batches, shard_of):
        empty.remove(shard)
        write(shard, (records for _, records in group))
    for shard in sorted(empty):
        write(shard, [])
    figures.update({f"skipped: {reason}": number for reason, number in dump.skipped.items()})
    return figures


def _open(job: Job, part: DumpPart, settings: IngestSettings) -> DumpFile:
    """Open a dump's file. An HTML dump needs no templates, since its pages come with them expanded."""
    return DumpFile(job.plan.file(part), {*settings.namespaces, *(SUPPORTING if part.content == "xml" else ())})


def _kind(record: Record, wanted: Collection[int]) -> str:
    if record.redirect:
        return REDIRECTS
    return ARTICLES if record.namespace in wanted and record.namespace not in (TEMPLATE, MODULE) else TEMPLATES


def _row(record: Record, site: Site) -> tuple[object, ...]:
    title = record.title.replace(" ", "_")
    key = title_key(site.full_title(record.namespace, title.partition(":")[2]) if record.namespace else title)
    if not record.redirect:
        return (*record, key, 0, 0)
    namespace, name = site.split_title(record.redirect.partition("#")[0])
    target = site.full_title(namespace, name) if name else title  # A redirect to nowhere counts as a loop.
    return (*record._replace(redirect=target), key, title_key(target), namespace)


def _write_shard(
    paths: dict[str, Path], batches: Iterable[list[Record]], site: Site, wanted: Collection[int]
) -> Counter[str]:
    counts = Counter(dict.fromkeys([*KINDS, SUPPORTING[MODULE]], 0))
    with ExitStack() as stack:
        options = {"use_dictionary": ["markup"], "write_statistics": ["id"]}
        writers = {k: stack.enter_context(store.parquet_writer(path, SCHEMA, **options)) for k, path in paths.items()}
        rows: dict[str, list[tuple[object, ...]]] = {kind: [] for kind in KINDS}

        def flush(kind: str) -> None:
            if rows[kind]:
                writers[kind].write_table(store.to_table(rows[kind], SCHEMA))
                rows[kind].clear()

        for records in batches:
            for record in records:
                kind = _kind(record, wanted)
                rows[kind].append(_row(record, site))
                counts[SUPPORTING.get(record.namespace, kind) if kind == TEMPLATES else kind] += 1
                if record.wikidata:
                    counts["wikidata ids"] += 1
            flush(ARTICLES)
            flush(TEMPLATES)
            if len(rows[REDIRECTS]) >= _SMALL_GROUP_ROWS:
                flush(REDIRECTS)
        flush(REDIRECTS)
    return counts
