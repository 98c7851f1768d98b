"""Link one archive, and write one file of links."""

from wikimill.core.errors import WikimillError
from wikimill.core.files import atomic
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.linker.settings import LinkSettings
from wikimill.datasets.links.archives import ArchiveLinking
from wikimill.datasets.links.dataset import archives


def link_archive(job: Job) -> Figures:
    settings, archive = job.settings(LinkSettings), archives(job.plan)[job.unit]
    run = ArchiveLinking(job.inputs.linker, settings)
    with (
        atomic(job.outputs.links) as partial,
        partial.open("wb") as file,
    ):
        run.link([archive], file, cores=1)
        if run.errors:
            raise WikimillError(f"{run.errors[0]} `wikimill link` gives the links before that place.")
    return run.figures
