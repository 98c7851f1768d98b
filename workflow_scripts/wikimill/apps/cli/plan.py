"""`wikimill plan` records what each dataset of a release depends on. It is the first DVC stage."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("wikis", nargs="*", metavar="WIKI", help="default: those of wikimill.yaml")
    parser.add_argument("--update", action="store_true", help="move on to the newest dump")
    parser.add_argument("--replace", action="store_true", help="accept another source than the results were built from")


def main(arguments: argparse.Namespace) -> None:
    from wikimill.core.config import UserConfig
    from wikimill.readers.dumps.sources import BuildRequest
    from wikimill.workflow.dvc import refuse_outdated_pipeline, write_keys
    from wikimill.workflow.launch import read_graph
    from wikimill.workflow.session import Session

    request = BuildRequest(UserConfig.load(), arguments.wikis, replace=arguments.replace, update=arguments.update)
    graph = read_graph(request.config)
    refuse_outdated_pipeline(graph, request.config)
    session = Session.prepare(request, graph, cores=1)
    try:
        session.announce()
        for build in session.builds.values():
            write_keys(graph, build.plan)
    finally:
        session.close()
