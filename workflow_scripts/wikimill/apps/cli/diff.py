"""`wikimill diff` lists the pages and passages that differ between two releases."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("old", type=Path, metavar="OLD", help="a wiki's results, such as 2026-11/enwiki")
    add("new", type=Path, metavar="NEW", help="its results from a later dump")
    add("-o", "--out", type=Path, default=Path("diff"), metavar="DIR", help="where to write (default: diff)")


def main(arguments: argparse.Namespace) -> None:
    from wikimill.release.diff import CHANGES, not_compared, write_diff

    for path, counts in write_diff(arguments.old, arguments.new, arguments.out).items():
        print(f"{path}: " + ", ".join(f"{counts[change]:,} {change}" for change in CHANGES))
    for dataset in not_compared(arguments.old, arguments.new):
        print(f"Changes in {dataset}/ are not listed, since a release lacks it.")
