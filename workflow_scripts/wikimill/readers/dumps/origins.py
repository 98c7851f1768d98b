"""Identify the exact dump behind a wiki's name or some files, and keep a results folder to the dump that it records."""

import os
import re
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from pydantic import ValidationError

from wikimill import bundled
from wikimill.core.cache import cached_checksum
from wikimill.core.errors import WikimillError
from wikimill.core.files import check_format, checksum
from wikimill.core.plan import ORIGIN_FILE, DumpOrigin, DumpPart
from wikimill.readers.dumps import streams
from wikimill.readers.dumps.reading import identify
from wikimill.readers.dumps.settings import DownloadSettings, DumpSettings
from wikimill.readers.dumps.sharding import unpacked_size

SAMPLES = {"sample-en": "en", "sample-it": "it"}
_DATE = re.compile(r"(?<!\d)\d{4}-?\d\d-?\d\d(?!\d)|latest")
_PART_NUMBERS = re.compile(r"\d*\.xml-p\d+p\d+|-p\d+(?:p\d+|r\d+r\d+)\.xml")
_LEAST_SHARE = 0.9  # Parts count as all of a dump if they have this share of the whole file's size.
_PAGE_RANGE = re.compile(r"-p(\d+)(?:p(\d+)|r\d+r\d+)\.")


def is_sql_table(path: Path) -> bool:
    return ".sql" in path.suffixes


def natural_order(path: Path) -> list[object]:
    return [int(piece) if index % 2 else piece for index, piece in enumerate(re.split(r"([0-9]+)", path.name))]


def recorded(folder: Path) -> DumpOrigin | None:
    path = folder / ORIGIN_FILE
    if not path.exists():
        return None
    try:
        origin = DumpOrigin.model_validate_json(path.read_bytes())
    except ValidationError:
        raise WikimillError(f"{path} is damaged. Restore it, or delete it and run with --replace.") from None
    check_format(origin.format, path)
    return origin


def of_sample(wiki: str) -> DumpOrigin:
    path = bundled.CONFIG / "sample" / f"{wiki}.xml"
    part = DumpPart(name=path.name, size=path.stat().st_size, checksum=f"sha256:{checksum(path)}", compression="none")
    return DumpOrigin(wiki=wiki, language=SAMPLES[wiki], layout="sample", parts=[part])


def of_files(wiki: str, files: Sequence[Path], folder: Path) -> DumpOrigin:
    """Describe a dump that is given as files.

    If a file is gone, its earlier record is used, so that a fresh clone is up to date without the dump.
    """
    before = recorded(folder)
    known = {part.path: part for part in [*before.parts, *before.tables.values()]} if before else {}
    language = before.language if before else ""
    parts, tables = [], {}
    for file in sorted({file.resolve(): file for file in files}.values(), key=natural_order):
        relative = Path(os.path.relpath(file.resolve(), folder.resolve())).as_posix()
        if not file.exists() and relative in known:
            part = known[relative]
        else:
            if is_sql_table(file):
                with file.open("rb") as opened:
                    form = {"compression": streams.compression_of(opened.read(8))}
            else:
                found, site = identify(file)
                form, language = found.model_dump(), site.language
            digest = cached_checksum(file)
            part = DumpPart.model_validate(
                {**form, "name": file.name, "size": file.stat().st_size, "checksum": digest, "path": relative}
            )
        if is_sql_table(file):
            tables["langlinks" if "langlinks" in file.name else "page_props"] = part
        else:
            parts.append(part)
    if not parts:
        raise WikimillError(f"The files of {wiki} hold no pages: page_props and langlinks only add to a dump.")
    return DumpOrigin(wiki=wiki, language=language, layout="files", parts=parts).model_copy(update=tables)


def of_name(
    wiki: str, language: str, dump: DumpSettings, download: DownloadSettings, pinned: DumpOrigin | None
) -> DumpOrigin:
    if pinned and pinned.date and dump.date in ("latest", pinned.date):
        if dump.layout in ("any", pinned.layout):
            return pinned
        dump = dump.model_copy(update={"date": pinned.date})  # A change of layout must not move the date.
    from wikimill.core import network  # Most runs need no HTTP client.
    from wikimill.readers.dumps.catalog import Catalog

    with network.client(download.contact, download.timeout) as client:
        return Catalog(wiki, client, download).find(dump, language).model_copy(update={"asked": dump.date})


def refuse_other_source(folder: Path, origin: DumpOrigin | None) -> None:
    """Raise an error if the folder was built from another source.

    `origin` is None for a dump that is yet to be looked up by the wiki's name.
    """
    before = recorded(folder)
    if before is None or (before.date if origin is None else _same_source(before, origin)):
        return
    more = f" and {len(before.parts) - 1} more" if len(before.parts) > 1 else ""
    is_part = origin and _is_same_wiki(before, origin)
    what = "a whole dump, of which these files are only a part" if is_part else "another source"
    raise WikimillError(
        f"{folder} was built from {what}: {before.parts[0].name}{more}. Choose another folder with --out, "
        "or discard those results with --replace (to snakemake, `--config replace=true`; "
        "before dvc repro, `wikimill plan --replace`)."
    )


def _same_source(before: DumpOrigin, now: DumpOrigin) -> bool:
    """Tell whether these are the same files, though changed, moved or added to, or the same wiki on another date."""
    paths, checksums = {part.path for part in now.parts}, {part.checksum for part in now.parts}
    if all((part.path and part.path in paths) or part.checksum in checksums for part in before.parts):
        return True
    return before.layout == now.layout == "sample" or (_is_same_wiki(before, now) and _spans_as_much(before, now))


def _is_same_wiki(before: DumpOrigin, now: DumpOrigin) -> bool:
    def undated(origin: DumpOrigin) -> set[str]:
        return {_PART_NUMBERS.sub(".xml", _DATE.sub("", part.name)) for part in origin.parts if _DATE.search(part.name)}

    return bool(undated(now)) and undated(before) == undated(now)


def _page_ranges(origin: DumpOrigin) -> list[tuple[int, int]]:
    """Return the ranges of page ids that the names of a dump's parts give. There are none if it is one whole file."""
    found = (_PAGE_RANGE.search(part.name) for part in origin.parts)
    return sorted((int(each[1]), int(each[2] or each[1])) for each in found if each)


def _spans_as_much(before: DumpOrigin, now: DumpOrigin) -> bool:
    """Tell whether the new files cover as much of the wiki as the old ones.

    Dumps of two dates are cut at different pages, so it is enough that no old part is left out.
    """
    old, new = _page_ranges(before), _page_ranges(now)
    if not new:
        return True
    if not old:
        return sum(map(unpacked_size, now.parts)) >= _LEAST_SHARE * sum(map(unpacked_size, before.parts))
    is_each_met = all(any(first <= end and start <= last for first, last in new) for start, end in old)
    has_no_gap = all(last + 1 >= first for (_, last), (first, _) in pairwise(new))
    return is_each_met and (
        len(new) >= len(old) or (has_no_gap and new[0][0] <= old[0][0] and new[-1][1] >= old[-1][1])
    )
