"""Convert a dump for `wikimill extract` and `wikimill wikiextractor`, with the workflow's reader, parser and selection.

`source.py` divides the input into tasks, worker processes turn each task into lines with `converter.py`, and the lines
are written in order to standard output or to folders.
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from io import BufferedReader
from pathlib import Path
from typing import cast

from wikimill.apps.extract.converter import Converter, Recipe, Result, Task
from wikimill.apps.extract.documents import DocumentStyle
from wikimill.apps.extract.folders import write_folders
from wikimill.apps.extract.source import read_tasks, stored_tasks
from wikimill.core.config import UserConfig, validated
from wikimill.core.parallel import process_map
from wikimill.core.terminal import say
from wikimill.model.site import Site


@dataclass
class Extraction:
    source: Path | None  # None stands for standard input.
    output: Path | None  # None stands for standard output.
    format: str | DocumentStyle
    compress: bool
    max_bytes: int
    cores: int
    wiki_folder: Path | None  # The templates of these results are used.
    is_read: bool = False  # If true, that folder's source/ holds this very dump, and the articles are taken from there.
    keep_anchors: bool = False
    lang: str = "en"
    file_stem: str = "wiki"
    is_quiet: bool = False


def _converter(recipe: Recipe) -> Callable[[Task], Result]:
    return Converter(recipe).convert


def extract(job: Extraction, config: UserConfig) -> None:
    name = str(job.source or "standard input")
    known_site = Site.load(job.wiki_folder) if job.wiki_folder else None
    counts: Counter[str] = Counter()
    skipped: Counter[str] = Counter()
    with ExitStack() as stack:
        if job.is_read and job.wiki_folder and known_site:
            site, tasks = known_site, stored_tasks(job.wiki_folder)
        else:
            file = stack.enter_context(job.source.open("rb")) if job.source else cast(BufferedReader, sys.stdin.buffer)
            site, tasks = read_tasks(file, name, job.source, known_site or Site.for_language(job.lang))
        settings = validated(config.settings(site.name, site.language))
        recipe = Recipe(name, known_site or site, settings, job.format, job.keep_anchors, job.wiki_folder)

        def lines() -> Iterator[bytes]:
            for result in process_map(partial(_converter, recipe), tasks, job.cores):
                counts.update(pages=len(result.lines), failed=len(result.failed))
                skipped.update(result.skipped)
                for failure in result.failed:
                    say(f"failed: {failure}")
                if job.output and sys.stderr.isatty() and not job.is_quiet:
                    print(f"{counts['pages']:,} pages", end="\r", file=sys.stderr)
                yield from result.lines

        if job.output:
            counts["replaced"] = write_folders(
                lines(), job.output, job.file_stem, job.max_bytes, job.compress, job.cores
            )
        else:
            sys.stdout.buffer.writelines(line + b"\n" for line in lines())
    if job.is_quiet:
        return
    summary = f"{counts['pages']:,} pages written to {job.output or 'standard output'}"
    if counts["replaced"]:
        summary += f", in place of the {counts['replaced']:,} files of an earlier extraction"
    if skipped:
        summary += f"; skipped: {', '.join(f'{number:,} {reason}' for reason, number in skipped.most_common())}"
    print(summary + (f"; failed: {counts['failed']:,}" if counts["failed"] else ""), file=sys.stderr)
