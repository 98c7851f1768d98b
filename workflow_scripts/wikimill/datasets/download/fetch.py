"""The download job, which fetches one file, resumes after any break, and verifies it before it gets its name."""

from pathlib import Path

import httpx

from wikimill.core import network
from wikimill.core.borrowing import link, neighbours
from wikimill.core.errors import WikimillError
from wikimill.core.files import blamed, checksum
from wikimill.core.plan import DumpPart
from wikimill.core.receipts import UNFINISHED_SUFFIX
from wikimill.datasets.job import Figures, Job
from wikimill.readers.dumps.catalog import full_url
from wikimill.readers.dumps.settings import DownloadSettings


def fetch(job: Job) -> Figures:
    [part] = [part for part in job.plan.downloads if part.name == job.unit]
    algorithm, digest = part.checksum.split(":")
    if (target := job.plan.file(part)).is_file() and checksum(target, algorithm) == digest:
        job.outputs.append(target)  # It is from an earlier run, or the user put it here.
    elif copy := next((path for path in _neighbours_copies(job, part) if checksum(path, algorithm) == digest), None):
        link(copy, job.output(part.name))
    else:
        download(part, job.output(part.name), job.settings(DownloadSettings))
    return {"bytes": part.size}


def _neighbours_copies(job: Job, part: DumpPart) -> list[Path]:
    """Return the files of this name that a trial or a subset in the same results has downloaded."""
    return list(filter(Path.is_file, (folder / job.dataset / part.name for folder in neighbours(job.plan))))


def download(part: DumpPart, target: Path, settings: DownloadSettings) -> None:
    algorithm, digest = part.checksum.split(":")
    unfinished = target.with_name(target.name + UNFINISHED_SUFFIX)
    url = full_url(part, settings)
    with blamed(unfinished), network.client(settings.contact, settings.timeout) as client:
        for _ in range(2):  # The bytes kept from an earlier run may be what is wrong, so it is tried twice.
            unfinished.touch()
            network.with_retries(
                lambda: _resume(client, url, unfinished, part.size),
                url,
                settings.attempts,
                progress=lambda: unfinished.stat().st_size,
            )
            if checksum(unfinished, algorithm) == digest:
                unfinished.replace(target)
                return
            unfinished.unlink()
    raise WikimillError(f"{url} does not match its published {algorithm} checksum, twice over. Try another mirror.")


def _resume(client: httpx.Client, url: str, unfinished: Path, size: int) -> None:
    have = unfinished.stat().st_size
    if have >= size:
        return
    headers = {"Accept-Encoding": "identity", **({"Range": f"bytes={have}-"} if have else {})}
    with client.stream("GET", url, headers=headers) as response:
        if response.status_code in (404, 410):
            raise WikimillError(
                f"{url} is gone: old dumps are deleted. Move on to the newest with --update "
                "(to snakemake, `--config update=true`), or set dump.date."
            )
        if response.status_code == 416:
            return  # The file is shorter than published, which its checksum will show.
        response.raise_for_status()
        with unfinished.open("ab" if response.status_code == 206 else "wb") as file:
            for chunk in response.iter_raw():
                file.write(chunk)
                if file.tell() > size:
                    return
            if file.tell() < size and "Content-Length" not in response.headers:
                raise httpx.ReadError("the connection was closed early")
