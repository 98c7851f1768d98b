"""Work out a dataset's key, which changes whenever its bytes could.

The key is a digest of the dataset's rules, settings, code and outside files, and of the keys of its inputs. Code counts
by the syntax trees of the modules that the rules' functions import, so comments and layout do not matter.
"""

import ast
import hashlib
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import orjson

from wikimill import bundled
from wikimill.core.cache import cached_checksum, file_identity, remembered
from wikimill.core.errors import WikimillError
from wikimill.core.files import FORMAT_VERSION
from wikimill.core.plan import Plan
from wikimill.workflow.graph import Graph, Step, dataset_of
from wikimill.workflow.inputs import FileSpec


def digest(value: Any) -> str:
    return hashlib.sha256(orjson.dumps(value, default=repr)).hexdigest()[:16]


def dataset_key(graph: Graph, plan: Plan, name: str) -> str:
    dataset, steps = graph.datasets[name], graph.steps_of(name)
    identity = dataset.identity and dataset.identity(plan)
    if graph.is_cache(name):
        return digest(identity)
    inputs = sorted(other for other in graph.inputs_of(name, plan.samplers) if not graph.is_cache(other))
    readings, outside = _varying_inputs(graph, plan, name)
    outside += dataset.reads(plan) if dataset.reads else ()
    return digest(
        [
            [FORMAT_VERSION, identity, [plan.keys[other] for other in inputs]],
            [(step.function, step.recipe, _written_inputs(step), step.writes) for step in steps],
            readings,
            _computed_params(graph, plan, name),
            [plan.settings[section] for section in graph.sections_of(name)],
            code_digest(graph, [name], plan.samplers.values() if graph.samples_others(name) else ()),
            [(file.name, file.is_file() and cached_checksum(file)) for file in outside],
        ]
    )


def _written_inputs(step: Step) -> list[FileSpec]:
    return [item for item in step.reads if isinstance(item, FileSpec)]


def _varying_inputs(graph: Graph, plan: Plan, name: str) -> tuple[list[Any], list[Path]]:
    """Return which job reads which file through an input function or outside the results, and those outside files."""
    readings, outside = [], dict[Path, None]()
    tasks = () if all(step.has_fixed_inputs for step in graph.steps_of(name)) else graph.tasks(plan, name)
    known = {name, *graph.inputs_of(name, ())}
    for task in tasks:
        for spec in task.reads(plan):
            if spec.is_outside:
                files = graph.files(plan, spec, task.wildcards)
                outside.update(dict.fromkeys(files))
                readings.append((task.name, spec.name, [file.name for file in files]))
            elif spec not in task.step.reads:
                if (read := dataset_of(spec.pattern)) not in known:
                    raise WikimillError(
                        f"An input function of rule {task.step.name} reads {read}/ for {plan.wiki}, which could not be "
                        f'foreseen. Add whole("{read}") to the inputs of the rule.'
                    )
                readings.append((task.name, spec.name, [spec.pattern]))
    return readings, list(outside)


def _computed_params(graph: Graph, plan: Plan, name: str) -> list[str]:
    tasks = graph.tasks(plan, name) if any(step.computed for step in graph.steps_of(name)) else ()
    return [param({"wiki": plan.wiki, **task.wildcards}) for task in tasks for param in task.step.computed]


def code_digest(graph: Graph, datasets: Iterable[str], more_functions: Iterable[str] = ()) -> str:
    """Return a digest of the code behind some datasets.

    It covers the modules that their rules call, all that those import from wikimill or the user, and our data files.
    """
    functions = [*(step.function for name in datasets for step in graph.steps_of(name)), *more_functions]
    found: dict[str, str] = {}
    pending, packages = [function.partition(":")[0] for function in functions if function], set()
    while pending:
        if (module := pending.pop()) not in found and (path := _module_file(module, tuple(graph.module_folders))):
            found[module], imported = _read_module(path, module)
            pending += imported
            packages.add(path.parent)
    for package in packages:
        if package.is_relative_to(bundled.PACKAGE):
            found |= _data_files(package)
    return digest(sorted(found.items()))


@cache
def _module_file(module: str, folders: Sequence[str]) -> Path | None:
    roots = [bundled.PACKAGE.parent] if module.startswith("wikimill.") else map(Path, folders)
    paths = (root.joinpath(*module.split(".")) for root in roots)
    return next(
        (file for path in paths for file in (path.with_suffix(".py"), path / "__init__.py") if file.is_file()), None
    )


@cache
def _data_files(package: Path) -> dict[str, str]:
    files = (path for path in package.glob("data/**/[!.]*") if path.is_file())
    # Git may convert line ends, so they must not count.
    contents = ((path.relative_to(bundled.PACKAGE), path.read_bytes().replace(b"\r\n", b"\n")) for path in files)
    return {name.as_posix(): hashlib.sha256(content).hexdigest() for name, content in contents}


@cache
def _read_module(path: Path, module: str) -> tuple[str, list[str]]:
    identity = [module, file_identity(path), file_identity(Path(__file__))]
    package = module if path.name == "__init__.py" else module.rpartition(".")[0]
    return remembered(f"module {path}", identity, lambda: read_source(path.read_bytes(), package))


def read_source(source: bytes, package: str) -> tuple[str, list[str]]:
    """Return a digest of what a module does, and the names of the modules that it may import."""
    tree, imported = ast.parse(source), []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            imported += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            above = package.rsplit(".", node.level - 1)[0] if node.level else ""
            base = ".".join(filter(None, [above, node.module]))
            imported += [base, *(f"{base}.{alias.name}".lstrip(".") for alias in node.names)]
    return hashlib.sha256(_meaning(tree).encode(errors="backslashreplace")).hexdigest(), list(filter(None, imported))


def _meaning(node: Any) -> str:
    """Spell out a tree like `ast.dump`, but without docstrings or the empty fields in which Python versions differ."""
    if isinstance(node, list):
        kept = (each for each in node if not (isinstance(each, ast.Expr) and isinstance(each.value, ast.Constant)))
        return f"[{','.join(map(_meaning, kept))}]"
    if not isinstance(node, ast.AST):
        return ascii(node)
    fields = (f"{name}={_meaning(value)}" for name, value in ast.iter_fields(node) if value not in (None, []))
    return f"{type(node).__name__}({','.join(fields)})"
