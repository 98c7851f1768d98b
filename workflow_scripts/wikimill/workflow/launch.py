"""Read and start the Snakefile from any folder, as `wikimill run` does."""

from collections.abc import Sequence
from contextlib import chdir, nullcontext
from pathlib import Path

import orjson

from wikimill import bundled
from wikimill.core import cache
from wikimill.core.config import UserConfig
from wikimill.core.errors import WikimillError
from wikimill.core.plan import WORK_FOLDER
from wikimill.readers.dumps.sources import BuildRequest
from wikimill.workflow.graph import Graph
from wikimill.workflow.session import Session


def read_graph(config: UserConfig) -> Graph:
    """Return the graph. Importing Snakemake takes a second, so the bundled rules are cached until they change."""
    custom_rules = config.listed("custom_rules")

    def read() -> Graph:
        from wikimill.workflow import adapter

        return adapter.load({"custom_rules": custom_rules}).graph

    if custom_rules:
        return read()
    patterns = ("workflow/*.py", "datasets/declaration.py", "datasets/*/dataset.py")
    files = [path for pattern in patterns for path in bundled.PACKAGE.glob(pattern)]
    files += [bundled.ROOT / "Snakefile", *bundled.ROOT.glob("rules/*.smk")]
    return cache.remembered(f"graph {bundled.ROOT}", list(map(cache.file_identity, sorted(files))), read)


def run_workflow(request: BuildRequest, cores: int, profile: str | None = None) -> str:
    """Build what is out of date, and return the summary."""
    extra = ["--profile", str(_profile_folder(profile))] if profile else []
    with cache.read_only(request.dry_run):
        session = Session.prepare(request, read_graph(request.config), cores)
    try:
        session.announce()
        if not all(build.is_current for build in session.builds.values()):
            if request.dry_run:
                return "This was a dry run: nothing was downloaded or built."
            if not profile:
                session.warm_up()
            _snakemake(session, request.config.listed("custom_rules"), extra)
    finally:
        session.close()
    return session.summary()


def _profile_folder(name: str) -> Path:
    for folder in (Path(name), Path("profiles", name), bundled.ROOT / "profiles" / name):
        if folder.is_dir():
            return folder.resolve()
    raise WikimillError(f"--profile: there is no folder {name}.")


def _snakemake(session: Session, custom_rules: Sequence[str], extra: Sequence[str]) -> None:
    # These are imported late, so that the workers start meanwhile.
    from wikimill.workflow import adapter
    from wikimill.workflow.flow import Flow

    # Seen from the work folder, paths hold nothing that Snakemake would take for a wildcard.
    # But the user's own rules may name files in the working folder.
    inside, results = (nullcontext(), session.results) if custom_rules else (chdir(session.results / WORK_FOLDER), "..")
    config = [f"results={results}", f"custom_rules={orjson.dumps(custom_rules).decode()}"]
    # Snakemake keeps twice as many jobs ready as there are workers, so that none waits for its scheduler.
    arguments = ["all", "--cores", str(2 * session.workers.cores), "--config", *config, *extra]
    Flow.prepared = session
    try:
        with inside:
            succeeded = adapter.execute(arguments)
    finally:
        Flow.prepared = None
    if not succeeded:
        raise WikimillError("\n".join(session.errors) or "The run did not finish. The same command resumes it.")
