"""`wikimill link` links entities in web archives, HTML or text."""

import argparse
import os
import sys
import time
from collections.abc import Mapping
from pathlib import Path

from wikimill.apps.cli import options
from wikimill.core.errors import WikimillError
from wikimill.core.machine import WORKER_ENVIRONMENT

_SWITCHES = {
    "named_only": "leave out common nouns and numbers",
    "nil": "also report names that have no entity",
    "guess_titles": "take such a name for the title of a page that the dump lacks, and mark it",
    "given_spans": "link the spans that each record of a .jsonl or NIF file brings, and no others",
    "any_language": "also link pages in another language than the wiki's",
}
_SETTINGS = ("ids", "format", "mode", "method", "threshold", "candidates", *_SWITCHES)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "files", nargs="+", type=Path, metavar="FILE", help="WARC, WET, HTML, text, NIF, or JSON lines with id and text"
    )
    add("--wiki", required=True, type=Path, metavar="DIR", help="a wiki's results, such as results/enwiki")
    add("--ids", choices=["dbpedia", "wikipedia", "wikidata", "title"], help="how to spell entities (default: dbpedia)")
    add("--format", choices=["tsv", "jsonl", "nif"], help="jsonl adds offsets, confidence and types (default: tsv)")
    add("--mode", choices=["names", "editor"], help="every name, or what an editor would link (default: names)")
    add("--method", choices=["full", "prior"], help="prior always takes the most-linked sense (default: full)")
    add("--threshold", metavar="X", help="the least confidence of a link, from 0 to 1 (default: the model's)")
    add("--candidates", metavar="N", help="in jsonl, list so many ranked candidates for each mention")
    for name, purpose in _SWITCHES.items():
        add(f"--{name.replace('_', '-')}", action="store_true", default=None, help=purpose)
    options.add_cores(parser)
    options.add_config(parser)


def _done(figures: Mapping[str, int]) -> str:
    return f"{figures['links']:,} links in {figures['records']:,} records"


def _summary(figures: Mapping[str, int]) -> str:
    skipped = [f"{n:,} {name.removeprefix('skipped: ')}" for name, n in figures.items() if name.startswith("skipped: ")]
    return _done(figures) + (f"; skipped: {', '.join(skipped)}" if skipped else "")


def main(arguments: argparse.Namespace) -> int:
    # This must come before numpy is imported, or it starts threads that compete with the workers.
    os.environ.update(WORKER_ENVIRONMENT)
    from wikimill.core.config import UserConfig
    from wikimill.datasets.linker.linker import Linker
    from wikimill.datasets.links.archives import ArchiveLinking

    given = {name: value for name in _SETTINGS if (value := getattr(arguments, name)) is not None}
    run = ArchiveLinking(
        arguments.wiki, Linker.open(arguments.wiki, UserConfig.load(arguments.config), **given).settings
    )
    if folder := next(filter(Path.is_dir, arguments.files), None):
        raise WikimillError(f"{folder} is a folder. Name its files, as in {folder / '*.warc.gz'}.")
    size = sum(path.stat().st_size for path in arguments.files)
    in_place = sys.stderr.isatty() and not sys.stdout.isatty()
    shown = time.monotonic()

    def show_progress() -> None:
        nonlocal shown
        if time.monotonic() - shown > (0.25 if in_place else 10):
            shown = time.monotonic()
            line = f"{run.bytes_read / max(size, 1):.0%}: {_done(run.figures)}"
            print(line, end="\r" if in_place else "\n", file=sys.stderr, flush=True)

    run.link(arguments.files, sys.stdout.buffer, arguments.cores, show_progress)
    sys.stdout.flush()
    print(("\x1b[K" if in_place else "") + _summary(run.figures), file=sys.stderr)
    for error in run.errors:
        print(f"wikimill: {error}", file=sys.stderr)
    return 1 if run.errors else 0
