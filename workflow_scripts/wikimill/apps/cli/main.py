"""This is the `wikimill` command. Each subcommand is a module with `add_arguments` and `main`, imported when used."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from wikimill.core.errors import WikimillError, describe
from wikimill.core.machine import tune_process

COMMANDS = {
    "run": "build datasets from dump files or from a wiki's name",
    "init": "set up a folder for versioned releases with DVC",
    "plan": "record what each dataset of a release depends on (the first DVC stage)",
    "diff": "list the pages and passages that differ between two releases",
    "extract": "stream a dump to JSON, as Annotated WikiExtractor does",
    "wikiextractor": "write a dump as wikiextractor does, given the same arguments",
    "tables": "write the tables of some pages as CSV",
    "lists": "print the statements in a page's lists as Turtle",
    "link": "link entities in web archives, HTML or text",
    "score": "score links against a gold file, or samples by their verdicts",
    "serve": "serve tables, the linker and the review page over HTTP",
}


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="wikimill", description="Turn a Wikipedia dump into versioned datasets.")
    parser.add_argument("--version", action="store_true", help="print the version")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, purpose in COMMANDS.items():
        command = commands.add_parser(name, help=purpose, description=f"{purpose[0].upper()}{purpose[1:]}.")
        if name in arguments[:1]:
            import_module(f"wikimill.apps.cli.{name}").add_arguments(command)
    options = parser.parse_args(arguments)
    if options.version:
        from importlib.metadata import version

        print(f"wikimill {version('wikimill')}")
        parser.exit()
    if not options.command:
        parser.print_help()
        parser.exit(2)
    return options


def script() -> int:
    """Run `main` as a whole process, which can save time by collecting garbage rarely, and not at all as it ends."""
    tune_process()
    try:
        return main()
    finally:
        gc.freeze()


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    options = _parse(sys.argv[1:] if arguments is None else arguments)
    try:
        status = import_module(f"wikimill.apps.cli.{options.command}").main(options) or 0
        sys.stdout.flush()
        return status
    except BrokenPipeError:  # The reader has stopped, as `| head` does.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (WikimillError, OSError) as error:
        print(f"wikimill: {describe(error)}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
