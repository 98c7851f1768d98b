"""wikimill plan"""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("wikis", nargs="*", metavar="WIKI", help="default: those of wikimill.yaml")
    parser.add_argument("--update", action="store_true", help="move on to the newest dump")
    parser.add_argument("--replace", action="store_true", help="accept another source than the results were built from")


def main(arguments: argparse.Namespace) -> None:
    from wikimill.config import UserConfig
    from wikimill.workflow.dvc import write_keys
    from wikimill.workflow.planning import Request
    from wikimill.workflow.session import Session

    request = Request(UserConfig.load(), arguments.wikis, replace=arguments.replace, update=arguments.update)
    session = Session.prepare(request, cores=1)
    try:
        for plan in session.plans.values():
            write_keys(plan)
    finally:
        session.close()
