"""`wikimill init` sets up a folder for versioned releases with DVC."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", type=Path, default=Path(), metavar="DIR", help="default: this one")
    parser.add_argument("--wikis", metavar="NAMES", help="such as itwiki,enwiki (default: the sample)")


def main(arguments: argparse.Namespace) -> None:
    from wikimill.apps.project import init
    from wikimill.core.config import RELEASE_FILE, names

    written = init(arguments.folder, names(arguments.wikis))
    print(f"Wrote {', '.join(written)}." if written else "Everything is set up already.")
    print(f"Next: choose wikis and settings in {arguments.folder / RELEASE_FILE}, then run `dvc repro` beside it.")
