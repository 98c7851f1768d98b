"""`wikimill lists` prints the statements of a page or a class, or drafts a language's mappings."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from wikimill.apps.cli import options
from wikimill.core.errors import WikimillError
from wikimill.core.terminal import say

if TYPE_CHECKING:
    from wikimill.core.settings import Settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("page", nargs="?", metavar="PAGE", help="a title or a URL, from your results or the live wiki")
    what.add_argument("--class", dest="class_name", metavar="CLASS", help="all of a class in your results, as Writer")
    what.add_argument("--suggest", action="store_true", help="draft mappings for the commonest unmapped headings")
    add = parser.add_argument
    add("--lang", help="a language code or a wiki's name (default: en, or that of your results)")
    add("--results", type=Path, metavar="DIR", help="default: results")
    add("--format", choices=["turtle", "ntriples"], help="default: the setting lists.format")
    options.add_config(parser)


def main(arguments: argparse.Namespace) -> None:
    if arguments.suggest:
        _print_draft(arguments)
    else:
        (_print_page if arguments.class_name is None else _print_class)(arguments)


def _print_page(arguments: argparse.Namespace) -> None:
    from wikimill.apps.live.lookup import PageFinder
    from wikimill.apps.live.results import results_folder
    from wikimill.core.config import UserConfig
    from wikimill.datasets.lists.lookup import of_page
    from wikimill.datasets.lists.rdf import RdfWriter
    from wikimill.datasets.lists.settings import ListSettings

    finder = PageFinder(UserConfig.load(arguments.config), results_folder(arguments.results))
    # Wikitext names its infoboxes and citations, so it is preferred unless the results were built from HTML.
    via = None if any(built.markup == "html" for built in finder.results.usable()) else "wikitext"
    found = finder.find(arguments.page, arguments.lang, via)
    statements, figures = of_page(found.page, found.site, found.settings, found.folder)
    writer = RdfWriter(arguments.format or found.settings[ListSettings].format, found.site.language)
    sys.stdout.write(writer.header + writer.text(statements))
    skipped = [f"{count} {name.removeprefix('skipped: ')}" for name, count in figures.items() if "skipped" in name]
    if skipped or not statements:
        summary = f"{found.page.title}: {len(statements)} statements"
        say(f"{summary}; skipped: {', '.join(skipped)}" if skipped else summary)


def _built(arguments: argparse.Namespace) -> tuple[Path, "Settings"]:
    """Return the folder and the settings of the wiki that is meant, whose lists must be built."""
    from wikimill.apps.live.address import Wiki
    from wikimill.apps.live.lookup import PageFinder
    from wikimill.apps.live.results import results_folder
    from wikimill.core.config import UserConfig
    from wikimill.datasets.lists.dataset import CLASSES_FILE

    config, results = UserConfig.load(arguments.config), results_folder(arguments.results)
    held = PageFinder(config, results).results
    local = held.usable()
    wiki = Wiki.named(arguments.lang) if arguments.lang else held.default_wiki(local)
    built = next((each for each in local if each.wiki == wiki), None)
    if built is None:
        raise WikimillError(f"{results} has no results of {wiki.name}: build them with `wikimill run {wiki.name}`")
    if not (built.folder / "lists" / CLASSES_FILE).is_file():
        raise WikimillError(f"{built.folder} has no lists yet: build them with `wikimill run SOURCE --only lists`")
    return built.folder, config.settings(built.folder.resolve().name, built.site.language)


def _print_class(arguments: argparse.Namespace) -> None:
    from wikimill.datasets.facts.ontology import known_class
    from wikimill.datasets.lists.lookup import of_class
    from wikimill.datasets.lists.rdf import RdfWriter
    from wikimill.datasets.lists.settings import ListSettings
    from wikimill.model.site import Site

    try:
        name = known_class(arguments.class_name.strip().removeprefix("dbo:"))
    except ValueError as error:
        raise WikimillError(str(error)) from None
    folder, settings = _built(arguments)
    writer = RdfWriter(arguments.format or settings[ListSettings].format, Site.load(folder).language)
    header = writer.header
    for statements in of_class(folder, name):
        sys.stdout.write(header + writer.text(statements))
        header = ""


def _print_draft(arguments: argparse.Namespace) -> None:
    from wikimill.datasets.facts.settings import FactSettings
    from wikimill.datasets.lists.settings import ListSettings
    from wikimill.datasets.lists.suggest import draft

    folder, settings = _built(arguments)
    if not (folder / "lists" / "entries").is_dir() or not (folder / "pages").is_dir():
        raise WikimillError(f"{folder} lacks entries or pages: build them with `wikimill run SOURCE --only lists`")
    sys.stdout.write(draft(folder, settings[ListSettings], settings[FactSettings]))
