"""Link whole files, a batch of records at a time, for `wikimill link` and for the links dataset."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import BinaryIO

import orjson

from wikimill.core.errors import WikimillError
from wikimill.core.parallel import process_map
from wikimill.datasets.linker.given import check_spans
from wikimill.datasets.linker.linker import Linker
from wikimill.datasets.linker.mentions import NIL, Mention
from wikimill.datasets.linker.settings import LinkSettings
from wikimill.datasets.links import nif
from wikimill.datasets.links.documents import UnreadableError, is_foreign, main_text
from wikimill.datasets.links.records import ArchiveRecord, read_records

_BATCH_BYTES, _BATCH_RECORDS = 1 << 19, 256
Linked = tuple[bytes, Counter[str]]


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _lines(linker: Linker, record: str, text: str, mentions: list[Mention]) -> bytes:
    if linker.settings.format == "jsonl":
        return b"".join(orjson.dumps({"record": record, **mention.as_json()}) + b"\n" for mention in mentions)
    if linker.settings.format == "nif":
        return nif.statements(linker.site, record, text, mentions).encode()
    opening, closing = "<>" if linker.settings.ids == "wikidata" else ("", "")  # as the WDPS gold files have them
    return "".join(
        f"{record}\t{_one_line(mention.form)}\t{f'{opening}{mention.entity}{closing}' if mention.entity else NIL}"
        + ("\tguessed\n" if mention.guessed else "\n")
        for mention in mentions
    ).encode()


def _mentions(linker: Linker, record: ArchiveRecord, text: str) -> list[Mention]:
    if linker.settings.given_spans:
        return linker.disambiguate(text, record.given or ())
    if not linker.settings.any_language and is_foreign(text, linker.site.language):
        raise UnreadableError("in another language")
    return linker.link(text)


def _link_batch(linker: Linker, records: list[ArchiveRecord]) -> Linked:
    lines, figures = [], Counter[str]()
    for record in records:
        try:
            text = main_text(record, linker.settings.max_record_mb << 20)
            found = _mentions(linker, record, text)
        except UnreadableError as reason:
            figures[f"skipped: {reason}"] += 1
            continue
        if record.span:
            found = [mention for mention in found if record.span[0] <= mention.start and mention.end <= record.span[1]]
        mentions = [mention for mention in found if mention.entity or linker.settings.nil and not mention.title]
        lines.append(_lines(linker, _one_line(record.id).encode(errors="replace").decode(), text, mentions))
        figures.update(records=1, characters=len(text), links=sum(mention.title is not None for mention in mentions))
        figures["skipped: link with no Wikidata id"] += sum(bool(each.title) and not each.entity for each in found)
    return b"".join(lines), +figures


def _check_spans(path: Path, record: ArchiveRecord) -> None:
    if record.given is None or record.text is None:
        raise WikimillError(f"{path}: record {record.id} brings no spans. Give JSON lines with `spans`, or NIF.")
    check_spans(record.text, record.given, f"{path}, record {record.id}: ")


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
        if self._settings.format == "nif":
            output.write(nif.PREFIXES.encode())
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
                        if self._settings.given_spans:
                            _check_spans(path, record)
                        batch.append(record)
                        size += len(record.text or record.body)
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
