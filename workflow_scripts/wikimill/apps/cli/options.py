"""Options that several commands share."""

import argparse
from pathlib import Path

from wikimill.core.machine import usable_cores


def positive(text: str) -> int:
    if not text.isdigit() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number above 0")
    return int(text)


def add_config(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--config", type=Path, metavar="FILE", help="your settings (default: wikimill.yaml, if present)"
    )


def add_cores(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--cores", type=positive, default=usable_cores(), metavar="N", help="default: all")
