"""Build a few datasets in a temporary folder without Snakemake, which takes over a second to start."""

import operator
from collections.abc import Callable
from itertools import groupby
from pathlib import Path

from wikimill.core.parallel import process_map
from wikimill.readers.dumps.sources import BuildRequest
from wikimill.workflow.calls import JobCall
from wikimill.workflow.launch import read_graph
from wikimill.workflow.session import Session


def build_directly(request: BuildRequest, cores: int) -> Path:
    """Run the rules' jobs one rule after another, and return the wiki's folder. The request must name local files."""
    session = Session.prepare(request, read_graph(request.config), cores)
    try:
        [(wiki, build)] = session.builds.items()
        for dataset in build.plan.wanted:
            is_staged = build.graph.is_staged(dataset)
            if not is_staged:
                session.open(wiki, dataset)
            for _, tasks in groupby(build.pending[dataset].values(), lambda task: task.step.name):
                list(process_map(_caller, [session.job_call(wiki, task, 1) for task in tasks], cores))
            if is_staged:
                session.open(wiki, dataset)
            session.seal(wiki, dataset)
        return build.plan.folder
    finally:
        session.close()


def _caller() -> Callable[[JobCall], None]:
    return operator.call
