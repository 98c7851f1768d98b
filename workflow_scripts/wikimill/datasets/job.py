"""What a rule's function is given."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol, TypeVar

from wikimill.core.errors import WikimillError
from wikimill.core.files import write_json
from wikimill.core.plan import Plan
from wikimill.core.receipts import FAILED
from wikimill.core.results import job_ledger
from wikimill.core.settings import S
from wikimill.model.site import Site

# Figures are what a job counts. Those of one name add up over a dataset's jobs, and become its metrics.
# Names that begin with "skipped: ", "failed: " or "limit: " go on with a reason, and appear in the summary.
Figures = Mapping[str, float]
FAILED_PAGES = "failed: pages, listed in _failed/"
NO_FAULT_OF_A_PAGE = (WikimillError, OSError, MemoryError)
T = TypeVar("T")


class _Page(Protocol):
    """What is needed of a page. Importing the page model here would make it part of every dataset's key."""

    id: int
    title: str


def load_function(name: str) -> Callable[..., Any]:
    """Import `module:function`. Unlike an import, such a name costs nothing in a process that never calls it."""
    module, _, function = name.partition(":")
    return getattr(import_module(module), function)


class RuleFiles(list[Path]):
    """A rule's inputs or outputs: a list of all its files, in which a file that the rule names is also an attribute.

    An attribute is a Path if the rule gives one path or `whole()`. It is a list if the rule gives a list or `each()`.
    """

    def __init__(self, paths: Iterable[Path] = (), named: Mapping[str, Path | list[Path]] | None = None) -> None:
        super().__init__(paths)
        vars(self).update(named or {})

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"The rule has no file named '{name}'. It names: {', '.join(vars(self)) or 'none'}.")


@dataclass
class Job:
    plan: Plan
    dataset: str
    unit: str  # This is the value of the rule's first wildcard after {wiki}, such as a shard's name, or else "all".
    threads: int = 1
    sections: Sequence[str] = ()  # The rule's `params` name these sections of the settings.
    inputs: RuleFiles = field(default_factory=RuleFiles)
    outputs: RuleFiles = field(default_factory=RuleFiles)  # `output` adds to those of the rule.
    name: str = ""  # The job's files are claimed under this name.
    failed_pages: dict[int, dict[str, Any]] = field(default_factory=dict)

    @property
    def folder(self) -> Path:
        """The wiki's results."""
        return self.plan.folder

    @cached_property
    def site(self) -> Site:
        return Site.load(self.folder)

    def settings(self, model: type[S]) -> S:
        if model.key not in self.sections:
            raise LookupError(f"The rule's params must name '{model.key}', or changing it would rebuild nothing")
        return model.model_validate(self.plan.settings[model.key])

    def output(self, name: str) -> Path:
        """Claim a file in the dataset's folder that the rule does not name. If it is ever lost, the job runs again."""
        self.outputs.append(job_ledger(self.plan, self.dataset).claim(self.name, name))
        self.outputs[-1].parent.mkdir(parents=True, exist_ok=True)
        return self.outputs[-1]

    def attempt(self, page: _Page, work: Callable[..., T], *more: Any) -> T | None:
        """Return `work(page, *more)`. If that fails, list the page and return None, as one page must not stop a run."""
        try:
            return work(page, *more)
        except NO_FAULT_OF_A_PAGE:
            raise
        except Exception as error:
            failure = {"page_id": page.id, "title": page.title, "error": f"{error!r:.300}"}
            self.failed_pages.setdefault(page.id, failure)
            return None

    def report_failures(self) -> Figures:
        if not self.failed_pages:
            return {}
        write_json(self.output(f"{FAILED}{self.name}.json"), list(self.failed_pages.values()))
        return {FAILED_PAGES: len(self.failed_pages)}
