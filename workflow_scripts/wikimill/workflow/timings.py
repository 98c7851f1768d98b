"""Time and memory of each stage, from the logs of the jobs that built it on this machine."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from wikimill.files import read_json
from wikimill.plan import work_folder
from wikimill.workflow import graph, receipts


@dataclass
class Timing:
    dataset: str
    step: str
    jobs: int = 0
    seconds: float = 0  # summed over the jobs, as is the next
    cpu_seconds: float = 0
    memory: int = 0  # of the largest job, in bytes


def read_timings(wiki_folder: Path) -> list[Timing]:
    """Steps that were built elsewhere and pulled are left out."""
    timings = []
    for dataset, seal in receipts.seals(wiki_folder).items():
        for step in graph.DATASETS[dataset].steps:
            total = Timing(dataset, step.name)
            for log in (work_folder(wiki_folder) / "logs" / seal["key"]).glob(f"{step.name}-*.log"):
                with suppress(ValueError):  # the log of a failed job is a traceback
                    job = read_json(log)
                    total.jobs += 1
                    total.seconds += job["seconds"]
                    total.cpu_seconds += job["cpu_seconds"]
                    total.memory = max(total.memory, job["memory"])
            if total.jobs:
                timings.append(total)
    return timings
