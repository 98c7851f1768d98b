"""`wikimill wikiextractor` writes a dump as wikiextractor does, given the same arguments."""

import argparse
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from wikimill.apps.cli import options
from wikimill.core.errors import WikimillError
from wikimill.core.machine import usable_cores
from wikimill.core.terminal import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("input", metavar="FILE", help="a dump, or - for stdin")
    add("-o", "--output", default="text", metavar="DIR", help="or - for stdout (default: text)")
    add("-b", "--bytes", type=options.size, default="1M", metavar="N[KMG]", help="the size of each file (default: 1M); "
        "0 gives each article a file")  # fmt: skip
    add("-c", "--compress", action="store_true", help="compress the files with bzip2")
    form = parser.add_mutually_exclusive_group().add_argument
    form("--json", dest="form", action="store_const", const="json", default="doc", help="JSON lines, in place of <doc>")
    form("--text", dest="form", action="store_const", const="text", help="the bare text, in place of <doc>")
    add("--discard_empty", action="store_true", help="leave out articles that have no text")
    add("--html", action="store_true", help="write headings, lists and links as HTML")
    add("-l", "--links", action="store_true", help="write links as HTML")
    add("-ns", "--namespaces", default="", metavar="A,B", help="Category adds categories, and File adds captions")
    add("--templates", type=Path, metavar="FILE", help="more templates, or if there is no such file, where to save "
        "those of the dump")  # fmt: skip
    add("--no-templates", action="store_true", help="make one pass, without the wiki's own templates")
    add("--html-safe", nargs="?", default="on", const="on", metavar="VALUE", help="'' leaves &, < and > unescaped")
    add("--processes", type=int, default=usable_cores(), metavar="N", help="default: all cores")
    add("-q", "--quiet", action="store_true", help="report only the pages that fail")
    add("--verbose", "--debug", "--debug_map_reduce", action="store_true", help="accepted, and without effect")
    options.add_config(parser)


def main(arguments: argparse.Namespace) -> None:
    from wikimill.apps.extract.command import Extraction, extract
    from wikimill.apps.extract.documents import DocumentStyle
    from wikimill.core.config import UserConfig

    source = None if arguments.input == "-" else Path(arguments.input)
    output = None if arguments.output == "-" else Path(arguments.output)
    if source is None and sys.stdin.isatty():
        raise WikimillError("Name a dump file, or pipe one in. See wikimill wikiextractor --help.")
    if arguments.html_safe.lower() in ("false", "no", "off", "0"):
        say("As in wikiextractor, only an empty value switches escaping off: --html-safe ''")
    config, cores = UserConfig.load(arguments.config), max(arguments.processes, 1)
    config.layers.insert(0, _defaults(arguments))
    style = DocumentStyle(
        form=arguments.form,
        links=arguments.links or arguments.html,
        html=arguments.html,
        html_safe=bool(arguments.html_safe),
        namespaces=tuple(arguments.namespaces.split(",")),
    )
    with ExitStack() as stack:
        wiki_folder = None
        if not arguments.no_templates:
            from wikimill.apps.extract.definitions import read_wiki

            wiki_folder = stack.enter_context(read_wiki(source, arguments.templates, output, config, cores))
        job = Extraction(
            source=source,
            output=output,
            format=style,
            compress=arguments.compress,
            max_bytes=arguments.bytes,
            cores=cores,
            wiki_folder=wiki_folder,
            is_read=wiki_folder is not None,
            file_stem="wiki_",
            is_quiet=arguments.quiet,
        )
        extract(job, config)


def _defaults(arguments: argparse.Namespace) -> dict[str, Any]:
    """Return settings that mimic wikiextractor, which writes every page of the main namespace, even an empty one."""
    return {"ingest": {"namespaces": [0]}, "text": {"min_length": int(arguments.discard_empty)}}
