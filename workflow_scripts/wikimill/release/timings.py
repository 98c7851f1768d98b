"""Time and memory of each stage, from the logs of the jobs that built it on this machine."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from wikimill.core.files import read_json
from wikimill.core.plan import work_folder
from wikimill.core.receipts import MANIFEST


@dataclass
class Timing:
    dataset: str
    step: str
    jobs: int = 0
    seconds: float = 0  # Both times are summed over the jobs.
    cpu_seconds: float = 0
    memory: int = 0  # This is the peak of the largest job, in bytes.


def log_file(wiki_folder: Path, key: str, job: str) -> Path:
    """Return the path of a job's log. `job` is its step's name, a hyphen and its unit."""
    return work_folder(wiki_folder) / "logs" / key / f"{job}.log"


def read_timings(wiki_folder: Path) -> list[Timing]:
    """Return the totals of each step, without the steps that were built elsewhere and pulled."""
    timings: dict[str, Timing] = {}
    for dataset, seal in read_json(wiki_folder / MANIFEST)["datasets"].items():
        pattern = log_file(wiki_folder, seal["key"], "*")
        for log in sorted(pattern.parent.glob(pattern.name), key=lambda path: path.stat().st_mtime):
            with suppress(ValueError):  # The log of a failed job is a traceback, and not JSON.
                job, step = read_json(log), log.name.partition("-")[0]
                total = timings.setdefault(step, Timing(dataset, step))
                total.jobs += 1
                total.seconds += job["seconds"]
                total.cpu_seconds += job["cpu_seconds"]
                total.memory = max(total.memory, job["memory"])
    return list(timings.values())
