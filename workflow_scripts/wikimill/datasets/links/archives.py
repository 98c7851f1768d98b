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
    # The WDPS gold files put Wikidata ids in angle brackets.
    opening, closing = "<>" if linker.settings.ids == "wikidata" else ("", "")
    return "".join(
        f"{record}\t{_one_line(mention.form)}\t{f'{opening}{mention.entity}{closing}' if mention.entity else NIL}"
        + ("\tguessed\n" if mention.guessed else "\n")
        for mention in mentions
    ).encode()


def _texts(linker: Linker, records: list[ArchiveRecord], figures: Counter[str]) -> Iterator[tuple[ArchiveRecord, str]]:
    settings = linker.settings
    for record in records:
        try:
            text = main_text(record, settings.max_record_mb << 20)
        except UnreadableError as reason:
            figures[f"skipped: {reason}"] += 1
            continue
        if settings.any_language or settings.given_spans or not is_foreign(text, linker.site.language):
            yield record, text
        else:
            figures["skipped: in another language"] += 1


def _link_batch(linker: Linker, records: list[ArchiveRecord]) -> Linked:
    lines, figures, settings = [], Counter[str](), linker.settings
    for group in _groups(_texts(linker, records, figures)):
        if settings.given_spans:
            answers = [linker.disambiguate(text, record.given or ()) for record, text in group]
        else:
            answers = linker.link_all(text for _, text in group)
        for (record, text), found in zip(group, answers, strict=True):
            if record.span:
                found = [each for each in found if record.span[0] <= each.start and each.end <= record.span[1]]
            mentions = [each for each in found if each.entity or (settings.nil and not each.title)]
            lines.append(_lines(linker, _one_line(record.id).encode(errors="replace").decode(), text, mentions))
            links = sum(each.entity is not None for each in mentions)
            figures.update(records=1, characters=len(text), links=links)
            figures["skipped: link with no Wikidata id"] += sum(each.title is not None for each in found) - links
    return b"".join(lines), +figures


def _groups(texts: Iterable[tuple[ArchiveRecord, str]]) -> Iterator[list[tuple[ArchiveRecord, str]]]:
    """Yield the texts in groups of bounded size, since small bodies may unpack to large texts."""
    group, size = [], 0
    for record, text in texts:
        group.append((record, text))
        if (size := size + len(text)) >= _BATCH_BYTES:
            yield group
            group, size = [], 0
    yield group


def _check_spans(path: Path, record: ArchiveRecord) -> None:
    if record.given is None or record.text is None:
        raise WikimillError(f"{path}: record {record.id} brings no spans. Give JSON lines with `spans`, or NIF.")
    check_spans(record.text, record.given, f"{path}, record {record.id}: ")


def _batch_linker(wiki: Path, settings: LinkSettings) -> Callable[[list[ArchiveRecord]], Linked]:
    return partial(_link_batch, Linker.open(wiki, **settings.model_dump()))


class ArchiveLinking:
    """Links a series of files. One that cannot be read to its end adds to `errors`, and the next is still linked."""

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
