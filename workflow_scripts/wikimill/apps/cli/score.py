"""`wikimill score` scores links against a gold file, or samples by their verdicts."""

import argparse
from pathlib import Path

from wikimill.apps.cli import options
from wikimill.core.errors import WikimillError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("gold", type=Path, metavar="GOLD|DIR", help="a gold file; or a wiki's results, to score its samples' verdicts")
    add("predictions", nargs="?", type=Path, metavar="PREDICTIONS", help="what `wikimill link` wrote")
    options.add_config(parser)


def main(arguments: argparse.Namespace) -> None:
    if arguments.predictions:
        from wikimill.datasets.linker.answers import score_files

        print(score_files(arguments.gold, arguments.predictions))
    elif arguments.gold.is_file():
        raise WikimillError("Name the predictions after the gold file: wikimill score GOLD PREDICTIONS.")
    else:
        from wikimill.core.config import UserConfig
        from wikimill.datasets.evaluation.scoring import print_scores

        print_scores(arguments.gold, UserConfig.load(arguments.config))
