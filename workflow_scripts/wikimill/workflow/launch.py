"""Start the Snakefile from any folder, as `wikimill run` does."""

import io
from collections.abc import Sequence
from contextlib import chdir, nullcontext, redirect_stderr
from pathlib import Path

from wikimill import bundled
from wikimill.errors import WikimillError
from wikimill.workflow.planning import Request
from wikimill.workflow.session import Session, targets


def run_workflow(request: Request, cores: int, profile: str | None = None) -> str:
    """Build what is out of date, and give the summary."""
    extra = ["--profile", str(_profile_folder(profile))] if profile else []
    session = Session.prepare(request, cores)
    try:
        is_current = all(path.exists() for plan in session.plans.values() for path in targets(plan))
        if request.dry_run and not is_current:
            return "This was a dry run: nothing was downloaded or built."
        if not is_current:
            if not profile:
                session.warm_up()
            _snakemake(session, extra)
    finally:
        session.close()
    return session.summary()


def _profile_folder(name: str) -> Path:
    for folder in (Path(name), Path("profiles", name), bundled.ROOT / "profiles" / name):
        if folder.is_dir():
            return folder.resolve()
    raise WikimillError(f"--profile: there is no folder {name}.")


def _snakemake(session: Session, extra: Sequence[str]) -> None:
    # Imported late: it takes over a second, in which the workers start.
    from snakemake.cli import args_to_api, parse_args

    from wikimill.workflow.flow import Flow

    Flow.prepared = session
    # Snakemake keeps twice as many jobs ready as there are workers, so that none waits for its scheduler.
    arguments = ["all", "--snakefile", str(bundled.ROOT / "Snakefile"), "--cores", str(2 * session.workers.cores)]
    try:
        with chdir(session.results):  # paths below it hold nothing that Snakemake would take for a wildcard
            with nullcontext() if extra else redirect_stderr(io.StringIO()):  # it announces the profile
                parser, parsed = parse_args([*arguments, "--config", "results=.", *extra])
            succeeded = args_to_api(parsed, parser)
    finally:
        Flow.prepared = None
    if not succeeded:
        raise WikimillError("\n".join(session.errors) or "The run did not finish. The same command resumes it.")
