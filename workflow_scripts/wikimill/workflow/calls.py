"""What a worker process is asked to do."""

import gc
import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from wikimill.core.cache import file_identity
from wikimill.core.hashes import dump_unchanged
from wikimill.core.plan import Plan
from wikimill.core.results import job_ledger
from wikimill.datasets.job import Job, RuleFiles, load_function
from wikimill.workflow.graph import Task
from wikimill.workflow.inputs import FileSpec, InputFunction


@lru_cache(maxsize=16)
def _read_plan(path: Path, _identity: tuple[int, ...]) -> Plan:
    return Plan.model_validate_json(path.read_bytes())


def import_functions(functions: Sequence[str], module_folders: Sequence[str]) -> None:
    sys.path += [folder for folder in module_folders if folder not in sys.path]
    for function in functions:
        load_function(function)


def warm_up(functions: Sequence[str], module_folders: Sequence[str]) -> None:
    """Import the jobs' modules ahead of time, and keep the garbage collector from scanning them again."""
    import_functions(functions, module_folders)
    gc.freeze()


def rule_files(items: Iterable[FileSpec | InputFunction], found: Iterable[tuple[FileSpec, list[Path]]]) -> RuleFiles:
    """Gather the files that each item of a rule's `input` or `output` stands for."""
    paths: list[Path] = []
    named: dict[str, Any] = {item.name: [] for item in items if item.name}
    for spec, files in found:
        paths += files
        if spec.name:
            named[spec.name] = named[spec.name] + files if spec.is_list else files[0]
    return RuleFiles(paths, named)


@dataclass
class JobCall:
    """A picklable call that runs one job and writes its receipt."""

    plan_file: Path
    task: Task
    inputs: RuleFiles
    threads: int
    module_folders: Sequence[str]
    is_fetch: bool

    def __call__(self) -> None:
        plan, step = _read_plan(self.plan_file, tuple(file_identity(self.plan_file))), self.task.step
        os.chdir(plan.working_folder)
        import_functions([step.function], self.module_folders)
        job = Job(plan, step.dataset, self.task.unit, self.threads, step.settings, self.inputs, name=self.task.name)
        if not self.is_fetch:  # A file to fetch is not claimed yet, since the user may have put it there.
            claimed = [[job.output(file)] for file in self.task.files]
            job.outputs = rule_files(step.writes, zip(step.writes, claimed, strict=True))
        with dump_unchanged(plan) if step.dataset == plan.root else nullcontext():
            figures = {**(load_function(step.function)(job) or {}), **job.report_failures()}
        job_ledger(plan, step.dataset).write(job.name, job.outputs, figures, may_find=self.is_fetch)
