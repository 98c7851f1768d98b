"""`wikimill extract` streams a dump to JSON, as Annotated WikiExtractor does."""

import argparse
import sys
from pathlib import Path

from wikimill.apps.cli import options
from wikimill.core.errors import WikimillError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("source", nargs="?", default="-", metavar="FILE", help="a dump, or bare <page> elements (default: stdin)")
    add("-o", "--output", metavar="DIR", help="or - for stdout (default: this folder, but stdout for hadoop)")
    add(
        "-b",
        "--bytes",
        type=options.size,
        default="500K",
        metavar="N[KMG]",
        help="the size of each file (default: 500K)",
    )
    add("-c", "--compress", action="store_true", help="compress the files with bzip2")
    add("-k", "--keep-anchors", action="store_true", help="also annotate links to a section, such as A#b")
    add("--format", choices=["annotated", "hadoop", "json-wikipedia"], default="annotated")
    add("--lang", default="en", metavar="CODE", help="the language of bare <page> elements (default: en)")
    add("--wiki", type=Path, metavar="DIR", help="expand templates from these results, such as results/enwiki")
    add("--usage", action="help", help="the same as --help")
    options.add_cores(parser)
    options.add_config(parser)


def main(arguments: argparse.Namespace) -> None:
    from wikimill.apps.extract.command import Extraction, extract
    from wikimill.core.config import UserConfig

    if arguments.source == "-" and sys.stdin.isatty():
        raise WikimillError("Name a dump file, or pipe one in. See wikimill extract --help.")
    output = arguments.output or ("-" if arguments.format == "hadoop" else ".")
    if output == "-" and arguments.compress:
        raise WikimillError("--compress needs a folder to write to: add --output DIR.")
    job = Extraction(
        source=None if arguments.source == "-" else Path(arguments.source),
        output=None if output == "-" else Path(output),
        format=arguments.format,
        keep_anchors=arguments.keep_anchors,
        compress=arguments.compress,
        max_bytes=arguments.bytes,
        lang=arguments.lang,
        wiki_folder=arguments.wiki,
        cores=arguments.cores,
    )
    extract(job, UserConfig.load(arguments.config))
