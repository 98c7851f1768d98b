"""The items of a rule's `input` and `output`, as plain data."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from wikimill.core.errors import WikimillError
from wikimill.core.plan import Plan


@dataclass(frozen=True)
class FileSpec:
    """A path, an `each()` or a `whole()`."""

    pattern: str  # It is relative to a wiki's results. A dataset's bare name stands for all of that dataset.
    name: str = ""  # It is empty if the rule gives the item no name.
    is_list: bool = False  # If this is true, the name stands for a list, however many files there are.
    is_outside: bool = False  # If this is true, the pattern is relative to the working folder instead.


@dataclass(frozen=True)
class InputFunction:
    """An ordinary Snakemake input function, in a user's rule."""

    rule: str
    function: Callable[[Mapping[str, str]], Any]
    datasets: tuple[str, ...]  # These are the datasets that it was seen to read when the rules were loaded.
    name: str = ""
    is_list: bool = False

    def specs(self, plan: Plan, wildcards: Mapping[str, str]) -> list[FileSpec]:
        """Return the files that the function gives for one job."""
        try:
            found = self.function({"wiki": plan.wiki, **wildcards})
        except Exception as error:
            raise WikimillError(f"An input function of rule {self.rule} failed for {plan.wiki}: {error!r}") from None
        specs, is_list = [], self.is_list or isinstance(found, list | tuple)
        for written in flattened(found):
            path = plan.working_folder / str(written).replace("<results>", str(plan.folder.parent))
            is_outside = not path.is_relative_to(plan.folder)
            literal = (path if is_outside else path.relative_to(plan.folder)).as_posix()
            specs.append(FileSpec(literal.replace("{", "{{").replace("}", "}}"), self.name, is_list, is_outside))
        return specs


def flattened(value: Any) -> list[Any]:
    return [item for each in value for item in flattened(each)] if isinstance(value, list | tuple) else [value]


def specs_of(item: FileSpec | InputFunction, plan: Plan, wildcards: Mapping[str, str]) -> list[FileSpec]:
    return [item] if isinstance(item, FileSpec) else item.specs(plan, wildcards)
