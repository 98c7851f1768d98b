"""Link whole files, a batch of records at a time, for `wikimill link` and for the links dataset."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import BinaryIO

import orjson

from wikimill.core.errors import WikimillError
from wikimill.core.parallel import process_map
from wikimill.datasets.linker.linker import Linker, Mention
from wikimill.datasets.linker.settings import LinkSettings
from wikimill.datasets.links.documents import UnreadableError, is_foreign, main_text
from wikimill.datasets.links.records import ArchiveRecord, read_records

_BATCH_BYTES, _BATCH_RECORDS = 1 << 19, 256
Linked = tuple[bytes, Counter[str]]


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _lines(record: str, mentions: list[Mention], settings: LinkSettings) -> bytes:
    if settings.format == "jsonl":
        return b"".join(orjson.dumps({"record": record, **mention._asdict()}) + b"\n" for mention in mentions)
    opening, closing = "<>" if settings.ids == "wikidata" else ("", "")  # as the WDPS gold files have them
    return "".join(f"{record}\t{_one_line(m.form)}\t{opening}{m.entity}{closing}\n" for m in mentions).encode()


def _link_batch(linker: Linker, records: list[ArchiveRecord]) -> Linked:
    lines, figures = [], Counter[str]()
    for record in records:
        try:
            text = main_text(record, linker.settings.max_record_mb << 20)
        except UnreadableError as reason:
            figures[f"skipped: {reason}"] += 1
            continue
        if not linker.settings.any_language and is_foreign(text, linker.site.language):
            figures["skipped: in another language"] += 1
            continue
        start, end = record.span or (0, len(text))
        found = [mention for mention in linker.link(text) if start <= mention.start and mention.end <= end]
        mentions = [mention for mention in found if mention.entity]
        lines.append(_lines(_one_line(record.id).encode(errors="replace").decode(), mentions, linker.settings))
        figures.update(records=1, characters=len(text), links=len(mentions))
        figures["skipped: link with no Wikidata id"] += len(found) - len(mentions)
    return b"".join(lines), +figures


def _batch_linker(wiki: Path, settings: LinkSettings) -> Callable[[list[ArchiveRecord]], Linked]:
    return partial(_link_batch, Linker.open(wiki, **settings.model_dump()))


class Run:
    """A file that cannot be read to its end adds to `errors`, and the next one is still linked."""

    def __init__(self, wiki: Path, settings: LinkSettings) -> None:
        self._wiki, self._settings = wiki, settings
        self.figures = Counter(records=0, links=0)
        self.errors: list[str] = []
        self.bytes_read = 0

    def link(
        self, paths: Iterable[Path], output: BinaryIO, cores: int, on_batch: Callable[[], None] = lambda: None
    ) -> None:
        for lines, figures in process_map(
            partial(_batch_linker, self._wiki, self._settings), self._batches(paths), cores
        ):
            output.write(lines)
            self.figures.update(figures)
            on_batch()

    def _batches(self, paths: Iterable[Path]) -> Iterator[list[ArchiveRecord]]:
        batch: list[ArchiveRecord] = []
        size = 0
        for path in paths:
            skipped, before = Counter[str](), self.bytes_read
            with path.open("rb") as file:
                try:
                    for record in read_records(path, file, self._settings.max_record_mb << 20, skipped):
                        batch.append(record)
                        size += len(record.body)
                        if size >= _BATCH_BYTES or len(batch) >= _BATCH_RECORDS:
                            self.bytes_read = before + (file.tell() if file.seekable() else 0)
                            yield batch
                            batch, size = [], 0
                except WikimillError as error:
                    self.errors.append(str(error))
            self.bytes_read = before + path.stat().st_size
            self.figures.update({f"skipped: {reason}": number for reason, number in skipped.items()})
        if batch:
            yield batch
