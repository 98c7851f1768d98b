"""These options are shared by several commands."""

import argparse
import re
from pathlib import Path

from wikimill.core.machine import usable_cores


def positive(text: str) -> int:
    if not text.isdigit() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number above 0")
    return int(text)


def size(text: str) -> int:
    """Return the bytes of a size such as 500K."""
    if not (found := re.fullmatch(r"([0-9]+)([KMG]?)", text.upper())):
        raise argparse.ArgumentTypeError(f"'{text}' is not a size such as 500K or 2M")
    return int(found[1]) * {"": 1, "K": 1 << 10, "M": 1 << 20, "G": 1 << 30}[found[2]]


def add_config(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--config", type=Path, metavar="FILE", help="your settings (default: wikimill.yaml, if present)"
    )


def add_cores(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--cores", type=positive, default=usable_cores(), metavar="N", help="default: all")
