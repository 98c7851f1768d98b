"""The links job: one archive into one file of links."""

from wikimill.errors import WikimillError
from wikimill.files import atomic
from wikimill.job import Figures, Job
from wikimill.linking.archives import Run
from wikimill.linking.dataset import archives
from wikimill.linking.settings import LinkSettings


def link_archive(job: Job) -> Figures:
    settings, archive = job.settings(LinkSettings), archives(job.plan)[job.unit]
    run = Run(job.folder, settings)
    with (
        atomic(job.output(f"{job.unit}-{archive.name[-150:]}.{settings.format}")) as partial,
        partial.open("wb") as file,
    ):
        run.link([archive], file, cores=1)
        if run.errors:
            raise WikimillError(f"{run.errors[0]} `wikimill link` gives the links before that place.")
    return run.figures
