"""`wikimill tables` writes the tables of some pages as CSV."""

import argparse
import os
from collections import Counter
from pathlib import Path

from wikimill.apps.cli import options
from wikimill.core.errors import WikimillError, describe
from wikimill.core.terminal import printable, say

_MAX_UNREACHABLE_IN_A_ROW = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("pages", nargs="*", metavar="PAGE|URL|FILE", help="a page's name, its URL, or saved HTML or wikitext")
    add("--from-list", type=Path, metavar="FILE", help="more of them, one a line")
    add("--via", choices=["html", "wikitext"], help="what to read (default: what is at hand, or else html)")
    add("--out", type=Path, default=Path("output"), metavar="DIR", help="default: output")
    add("--lang", metavar="CODE", help="a language such as it, or a wiki such as elwikivoyage (default: en)")
    source = parser.add_mutually_exclusive_group().add_argument
    source("--results", type=Path, metavar="DIR", help="where to look before the live wiki (default: results)")
    source("--live", action="store_true", help="do not look in local results")
    options.add_config(parser)


def _listed(path: Path) -> list[str]:
    """Read a list with one page a line. No title holds a tab or begins with #, and spreadsheets may quote one."""
    from wikimill.apps.live.saved import read_text

    lines = [line.strip() for line in read_text(path).split("\n")]
    if wide := next((number for number, line in enumerate(lines, 1) if "\t" in line), None):
        raise WikimillError(f"{path}, line {wide}: it has several columns. Give one page a line.")
    return [_unquoted(line) for line in lines if line and line[0] != "#"]


def _unquoted(line: str) -> str:
    is_quoted = line[0] == '"' == line[-1] and ("," in line or '""' in line)
    return line[1:-1].replace('""', '"') if is_quoted else line


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def main(arguments: argparse.Namespace) -> int:
    from wikimill.apps.live.lookup import PageFinder
    from wikimill.apps.live.results import results_folder
    from wikimill.apps.tables.api import tables_of
    from wikimill.apps.tables.export import Exporter
    from wikimill.core.config import UserConfig
    from wikimill.core.network import UnreachableError

    pages = list(dict.fromkeys([*arguments.pages, *(_listed(arguments.from_list) if arguments.from_list else [])]))
    if not pages:
        raise WikimillError("No page given. Name a page, a URL or a file, or list some in --from-list FILE.")
    results = None if arguments.live else results_folder(arguments.results)
    finder = PageFinder(UserConfig.load(arguments.config), results, tables_only=True)
    finder.results.wiki(arguments.lang)  # A wrong code is refused here once, and not again for each page.
    exporter = Exporter(arguments.out)
    tally: Counter[str] = Counter()
    for page in pages:
        try:
            found = finder.open(page, arguments.lang, arguments.via, tally["unreachable"] < _MAX_UNREACHABLE_IN_A_ROW)
        except (WikimillError, OSError) as error:
            say(f"wikimill: {page}: {describe(error)}")
            tally.update(failed=1, unreachable=int(isinstance(error, UnreachableError)))
            continue
        file = Path(page) if os.path.isfile(page) else None  # noqa: PTH113 (Path's raises on a long title)
        if not file and not found.folder:
            tally["unreachable"] = 0
        tables = tables_of(found)
        paths = exporter.write(found, tables, file)
        written = f" in {paths[0]}{f' to {paths[-1].name}' if paths[1:] else ''}" if paths else ""
        source = file or found.folder or f"live {found.site.name}"
        print(printable(f"{found.page.title} ({source}): {_count(len(paths), 'table')}{written}"), flush=True)
        for number, reason in tables.refused.items():
            say(f"wikimill: {page}: table {number} is refused: {reason}")
        tally.update(tables=len(paths), refused=len(tables.refused))
    if len(pages) > 1:
        failed = f"; {_count(tally['failed'], 'page')} failed" if tally["failed"] else ""
        refused = f"; {_count(tally['refused'], 'table')} refused" if tally["refused"] else ""
        print(
            f"{_count(tally['tables'], 'table')} from {_count(len(pages) - tally['failed'], 'page')}{failed}{refused}"
        )
    return 1 if tally["failed"] or tally["refused"] else 0
