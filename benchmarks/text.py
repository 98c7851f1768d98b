"""The workflow, `wikimill extract` and `wikimill wikiextractor` beside wikiextractor, as whole processes.

usage: text.py DUMP.xml.bz2... [--cores N] [--repeats N] [--only DATASETS]... [--all] [--commands] [--no-templates]

wikiextractor expands the dump's templates, but runs no Lua. `--no-templates` spares it the search for them in a dump
that has none.
"""

import argparse
import bz2
import tempfile
from collections.abc import Callable
from pathlib import Path

from harness import compare, run


def fresh(*words: object, stdin: Path | None = None) -> Callable[[], None]:
    """A command that writes to a new folder, which follows its last word."""

    def work() -> None:
        with tempfile.TemporaryDirectory() as folder:
            run(*words, Path(folder, "out"), stdin=stdin, cwd=Path(folder))

    return work


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("dumps", nargs="+", type=Path)
    parser.add_argument("--cores", type=int, default=2)
    parser.add_argument("--repeats", type=int, default=1)
    parser.add_argument("--only", action="append", default=[], help="time these datasets too")
    parser.add_argument("--all", action="store_true", help="time every dataset too")
    parser.add_argument("--commands", action="store_true", help="time the two streaming commands too")
    parser.add_argument("--no-templates", action="store_true")
    options = parser.parse_args()
    cores = ("--cores", options.cores)
    flags = ["--no-templates"] if options.no_templates else []
    for dump in map(Path.resolve, options.dumps):
        with bz2.open(dump) as xml:
            size = xml.seek(0, 2)
        peer = ("wikiextractor", dump, "--json", "-l", *flags, "--processes", options.cores, "-q", "-o")
        contenders = {
            "wikiextractor": fresh(*peer),
            "wikimill run --only text": fresh("wikimill", "run", dump, "--only", "text", *cores, "--out"),
        }
        if options.commands:
            contenders["wikimill extract"] = fresh("wikimill", "extract", dump, *cores, "-o")
            contenders["wikimill wikiextractor"] = fresh("wikimill", *peer)
        if options.all:
            contenders["every dataset"] = fresh("wikimill", "run", dump, *cores, "--out")
        for only in options.only:
            contenders[f"--only {only}"] = fresh("wikimill", "run", dump, "--only", only, *cores, "--out")
        compare(f"{dump.name}, {size / 1e6:.0f} MB of XML", contenders, options.repeats)


if __name__ == "__main__":
    main()
