"""Describe what a function in a rule's `params` gives, so that a dataset's key changes with it.

A function of the wildcards alone is called for each job, and its values go into the key. One that also takes the job's
files cannot be called before they exist. It is described by its code and by the variables that it reads.
"""

import inspect
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from types import CodeType, FunctionType
from typing import Any

from snakemake.iocontainers import Wildcards


@dataclass(frozen=True)
class ComputedParam:
    function: Callable[..., Any]

    def __call__(self, wildcards: Mapping[str, str]) -> str:
        # Snakemake reports the function's own errors when it calls it for the job.
        with suppress(Exception):
            if len(inspect.signature(self.function).parameters) == 1:
                return _described(self.function(Wildcards(fromdict=wildcards)))
        return _described(self.function)


def _described(value: Any, callers: tuple[FunctionType, ...] = ()) -> str:
    """Describe a value like `repr`, but without functions' addresses or sets' order, which differ between processes."""
    if isinstance(value, FunctionType):
        if value in callers or value.__module__ not in (None, *(caller.__module__ for caller in callers or [value])):
            return value.__qualname__  # It is being described already, or it belongs to a library.
        read = {name: value.__globals__[name] for name in _names(value.__code__) if name in value.__globals__}
        enclosed = [cell.cell_contents for cell in value.__closure__ or ()]
        return _described([value.__code__, value.__defaults__, read, enclosed], (*callers, value))
    if isinstance(value, CodeType):
        return _described([value.co_code, value.co_names, value.co_consts])
    if isinstance(value, Mapping):
        return _described(list(value.items()), callers)
    if isinstance(value, list | tuple | set | frozenset):
        items = [_described(item, callers) for item in value]
        return f"[{', '.join(sorted(items) if isinstance(value, set | frozenset) else items)}]"
    return value.__name__ if inspect.ismodule(value) else repr(value)


def _names(code: CodeType) -> list[str]:
    """Return the names that some code reads, and those of the functions and comprehensions in it."""
    return [*code.co_names, *(name for each in code.co_consts if isinstance(each, CodeType) for name in _names(each))]
