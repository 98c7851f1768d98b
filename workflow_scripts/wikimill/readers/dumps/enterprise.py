"""Read Wikimedia Enterprise HTML dumps, which have one JSON object a line, in a file of its own or in a tar archive."""

import tarfile
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Any, BinaryIO

import orjson

from wikimill.core.plan import Compression
from wikimill.model import marks
from wikimill.model.site import Site, language_of
from wikimill.readers.dumps import streams
from wikimill.readers.dumps.records import MAX_RECORD_BYTES, DumpError, Record


def tar_chunks(file: BinaryIO, compression: Compression) -> streams.Chunks:
    file.seek(0)
    stream = streams.decompressed(file, compression)
    try:
        with tarfile.open(fileobj=stream, mode="r|") as archive:
            for member in archive:
                # macOS adds a hidden twin of each file.
                is_data = (
                    member.name.endswith((".ndjson", ".json")) and "/." not in f"/{member.name.removeprefix('./')}"
                )
                if is_data and (content := archive.extractfile(member)):
                    while chunk := content.read(streams.CHUNK):
                        yield file.tell() - 1, chunk
                    yield file.tell() - 1, b"\n"
    except tarfile.TarError as error:
        raise DumpError(f"the archive is damaged or cut off ({error})") from None
    while stream.read(streams.CHUNK):  # The checksum comes last, and is checked only if it is read.
        pass


def split_lines(chunks: streams.Chunks) -> streams.Chunks:
    offset, rest = 0, b""
    for offset, chunk in chunks:
        *lines, rest = (rest + chunk).split(b"\n")
        yield from ((offset, line) for line in lines if line.strip())
        if len(rest) > MAX_RECORD_BYTES:
            raise DumpError(f"a line is longer than {MAX_RECORD_BYTES >> 20} MB, which no page needs")
    if rest.strip():
        yield offset, rest


def _load(line: bytes) -> dict[str, Any]:
    try:
        entry = orjson.loads(line.removeprefix(b"\xef\xbb\xbf"))
    except orjson.JSONDecodeError as error:
        raise DumpError(f"a line is damaged or cut off ({error})") from None
    if not isinstance(entry, dict) or not isinstance(entry.get("name"), str) or "identifier" not in entry:
        raise DumpError("it is not a Wikimedia Enterprise dump: a line has no name or identifier")
    return entry


def _identifier(entry: dict[str, Any], key: str) -> Any:
    return (entry.get(key) or {}).get("identifier")


def read_site(first_line: bytes) -> Site:
    entry = _load(first_line)
    language = _identifier(entry, "in_language")
    if not language:
        raise DumpError("it is not a Wikimedia Enterprise dump: its first line has no in_language")
    base = entry.get("url", "").partition("/wiki/")[0]
    return Site(_identifier(entry, "is_part_of") or f"{language}wiki", language_of(language), base)


class EnterpriseReader:
    def __init__(self, site: Site, namespaces: Collection[int]) -> None:
        self.skipped: Counter[str] = Counter()
        self._site, self._namespaces = site, namespaces

    def records(self, lines: Sequence[bytes]) -> Iterator[Record]:
        for entry in map(_load, lines):
            namespace, title = _identifier(entry, "namespace") or 0, marks.remove(entry["name"])
            html = (entry.get("article_body") or {}).get("html")
            if namespace not in self._namespaces:
                self.skipped["other namespace"] += 1
            elif not html:
                self.skipped["text deleted or missing"] += 1
            else:
                revision, timestamp = _identifier(entry, "version") or 0, entry.get("date_modified", "")
                wikidata = _identifier(entry, "main_entity") or ""
                yield Record(
                    int(entry["identifier"]), int(revision), timestamp, namespace, title, "", html, "html", wikidata
                )
                for redirect in entry.get("redirects") or []:
                    name = marks.remove(redirect["name"])
                    if (own_namespace := self._site.split_title(name)[0]) in self._namespaces:
                        yield Record(0, 0, "", own_namespace, name, title)
                    else:
                        self.skipped["other namespace"] += 1
