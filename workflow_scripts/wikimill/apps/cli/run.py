"""`wikimill run` builds datasets from dump files or from a wiki's name."""

import argparse
from pathlib import Path

from wikimill.apps.cli import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("sources", nargs="*", metavar="SOURCE", help="a dump file, a wiki's name such as itwiki, or `sample` "
        "(default: the config's wikis, or else the sample)")  # fmt: skip
    add("--out", type=Path, default=Path("results"), metavar="DIR", help="default: results")
    add("--only", metavar="DATASETS", help="build these, such as text,tables, and what they need")
    options.add_cores(parser)
    options.add_config(parser)
    add("--date", help="the dump's date, such as 2026-12-01 (default: the newest, found once)")
    add("--update", action="store_true", help="move on to the newest dump")
    add("--first-pages", type=options.positive, metavar="N", help="a trial on the first articles, in <wiki>-trial")
    add("--first-parts", type=options.positive, metavar="N", help="a trial on the first files, in <wiki>-trial")
    add("--titles", metavar="FILE", help="only the articles in this list of titles or URLs, in <wiki>-subset")
    add("--category", action="append", dest="categories", metavar="NAME", help="only this category's articles, in "
        "<wiki>-subset; may be repeated")  # fmt: skip
    add("--depth", type=int, metavar="N", help="the levels of subcategories that --category takes in (default: 0)")
    add("--replace", action="store_true", help="discard results that were built from another source")
    add("-n", "--dry-run", action="store_true", help="say what would be downloaded and built")
    add("--profile", metavar="DIR", help="a Snakemake profile, or `slurm` for the bundled one")


def main(arguments: argparse.Namespace) -> None:
    from wikimill.core.config import UserConfig, names
    from wikimill.core.errors import WikimillError
    from wikimill.readers.dumps.sources import BuildRequest
    from wikimill.workflow.launch import run_workflow

    keys = ("date", "first_pages", "first_parts", "titles", "categories", "depth")
    dump = {key: value for key in keys if (value := getattr(arguments, key)) is not None}
    if "" in (arguments.titles, *(arguments.categories or ())):
        raise WikimillError("--titles and --category cannot be empty.")
    request = BuildRequest(
        config=UserConfig.load(arguments.config, {"dump": dump}),
        sources=arguments.sources,
        results=arguments.out,
        only=names(arguments.only),
        replace=arguments.replace,
        update=arguments.update,
        dry_run=arguments.dry_run,
    )
    print(run_workflow(request, arguments.cores, arguments.profile))
