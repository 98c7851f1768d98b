"""Everything that touches Snakemake's own objects: reading its rules, rewiring them, and starting it.

docs/architecture.md says why each patch is needed. Check this module whenever the pin on Snakemake is widened.
"""

import logging
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from snakemake.api import SnakemakeApi
from snakemake.cli import args_to_api, get_argument_parser, parse_args
from snakemake.io import is_callable, strip_wildcard_constraints
from snakemake.iocontainers import Wildcards
from snakemake.logging import logger
from snakemake.settings.types import ConfigSettings, OutputSettings, ResourceSettings

from wikimill import bundled
from wikimill.core.errors import WikimillError
from wikimill.workflow.graph import Step, dataset_of
from wikimill.workflow.inputs import FileSpec, InputFunction, flattened
from wikimill.workflow.params import ComputedParam

_CALL = re.compile(r"""^[^#\n]*?\bcall\(\s*["']([\w.]+:\w+)["']""", re.M)
_IN_WIKI = "{wiki}/"
_FIRST_SHARD = "00000"


def load(config: Mapping[str, Any]) -> Any:
    """Read the Snakefile without running anything, and return its `flow`."""
    with SnakemakeApi(OutputSettings(dryrun=True)) as api:
        settings = ConfigSettings(config=dict(config))
        workflow = api.workflow(ResourceSettings(cores=1), settings, snakefile=bundled.ROOT / "Snakefile")
        try:
            return workflow._workflow.globals["flow"]
        except (WikimillError, OSError):
            raise
        except Exception as error:
            api.print_exception(error)
            raise WikimillError("The rules could not be read.") from None


def execute(arguments: Sequence[str]) -> bool:
    """Run the Snakefile with these command-line arguments, and return whether that succeeded."""
    words = ["--snakefile", str(bundled.ROOT / "Snakefile"), *arguments]
    parser = get_argument_parser(profiles=[bundled.ROOT / "profiles/default"])
    # `parse_args` parses twice to find profiles, and announces them, so it is called only if the user names one.
    if (parsed := parser.parse_args(words)).profile:
        parser, parsed = parse_args(words)
    return args_to_api(parsed, parser)


def _in_wiki(item: Any) -> str | None:
    """Return a rule's input or output as a pattern below a wiki's results, or None if it is no such pattern."""
    if pattern := getattr(item, "pattern", None) or (not callable(item) and strip_wildcard_constraints(str(item))):
        return pattern.partition(_IN_WIKI)[2] or None
    return None


def _items(files: Any) -> Iterator[tuple[str, bool, Any]]:
    """Yield each item of a rule's input or output, after its name and whether that name stands for a list."""
    named = [(name, isinstance(value, list), item) for name, value in files.items() for item in flattened(value)]
    yield from (("", False, item) for item in list(files)[: len(files) - len(named)])
    yield from named


def _refill(files: Any, add: Callable[..., None], replacements: Sequence[Any]) -> None:
    """Replace each item of a rule's input or output, and keep its name. `add` is `set_input` or `set_output`."""
    unnamed, named = [], dict[str, Any]()
    for (name, is_list, _), new in zip(_items(files), replacements, strict=True):
        if not name:
            unnamed.append(new)
        else:
            named[name] = [*named.get(name, ()), new] if is_list else new
    files.clear()
    add(*unnamed, **named)


def _file_spec(name: str, is_list: bool, item: Any) -> FileSpec:
    pattern = _in_wiki(item)
    is_each = callable(item) and "/" in (pattern or "")
    return FileSpec(pattern or str(item), name, is_list or is_each, is_outside=not pattern)


def _input_spec(rule: Any, datasets: Sequence[str], name: str, is_list: bool, item: Any) -> FileSpec | InputFunction:
    if not is_callable(item) or hasattr(item, "pattern"):
        return _file_spec(name, is_list, item)
    if not callable(item):
        raise WikimillError(f"Rule {rule.name} writes into a dataset, so it cannot use unpack() or flag a function.")

    def function(wildcards: Mapping[str, str]) -> Any:
        return item(Wildcards(fromdict=wildcards))

    # The order of the datasets must be known before any wiki is, so the function is tried on made-up wildcards.
    found: list[str] = []
    with suppress(Exception):
        made_up = {**dict.fromkeys(rule.wildcard_names, _FIRST_SHARD), "wiki": "{wiki}"}
        found = [dataset_of(str(path).partition(_IN_WIKI)[2]) for path in flattened(function(made_up))]
    return InputFunction(rule.name, function, tuple(each for each in datasets if each in found), name, is_list)


def _step(rule: Any, datasets: Sequence[str]) -> Step | None:
    """Describe a rule as plain data, if it writes into a dataset."""
    written = {dataset_of(_in_wiki(item) or "") for item in rule.output}
    if written.isdisjoint(datasets):
        return None
    if len(written) > 1:
        raise WikimillError(f"Rule {rule.name} writes into a dataset, so all of its outputs must lie in that dataset.")
    called = None if rule.shellcmd or rule.script else _CALL.search(rule.run_func_src or "")
    script = Path(str(rule.basedir), str(rule.script)).read_text(encoding="utf-8") if rule.script else ""
    values = [item for item in rule.params if not callable(item)]
    computed = [item for item in rule.params if callable(item) and not hasattr(item, "section")]
    return Step(
        name=rule.name,
        reads=tuple(_input_spec(rule, datasets, *each) for each in _items(rule.input)),
        writes=tuple(_file_spec(*each) for each in _items(rule.output)),
        settings=tuple(item.section for item in rule.params if hasattr(item, "section")),
        function=called[1] if called else "",
        recipe="" if called else repr([rule.shellcmd or script or rule.run_func_src, values]),
        computed=() if called else tuple(map(ComputedParam, computed)),
    )


def _input_function(resolve: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """Wrap a callable in a plain function, since Snakemake inspects the signature of an input function."""
    return lambda wildcards: resolve(wildcards)


class Snakemake:
    """The workflow that is being read or run."""

    def __init__(self, workflow: Any) -> None:
        self._workflow = workflow
        self.cores: int = workflow.resource_settings.cores or 1
        self.is_main: bool = workflow.is_main_process  # This is false for a job on a cluster's node.
        self.is_local = self.is_main and workflow.resource_settings.nodes is None

    def steps(self, datasets: Sequence[str]) -> dict[str, Step]:
        return {step.name: step for rule in self._workflow.rules if (step := _step(rule, datasets))}

    def before_scheduling(self, prepare: Callable[[], None]) -> None:
        """Call `prepare` once all rules are read and the command line's targets are known, but before any job is."""
        build_dag = self._workflow._prepare_dag

        def prepared(*arguments: Any, **options: Any) -> Any:
            # An included Snakefile cannot set the default target.
            self._workflow.default_target = self._workflow.default_target or "all"
            prepare()
            return build_dag(*arguments, **options)

        self._workflow._prepare_dag = prepared

    def before_listing_jobs(self, announce: Callable[[], None]) -> None:
        """Call `announce` once, as a dry run begins to list its jobs. Snakemake calls no `onstart` in a dry run."""
        is_announced = False

        def watch(record: logging.LogRecord) -> bool:
            nonlocal is_announced
            if getattr(record, "event", None) == "run_info" and not is_announced:
                is_announced = True
                announce()
            return True

        logger.addFilter(watch)

    @property
    def is_inspecting(self) -> bool:
        """Whether the graph is only to be described, as with --rulegraph, --dag or --summary."""
        return self._workflow.execution_settings is None

    @property
    def is_dry(self) -> bool:
        return self.is_inspecting or self._workflow.output_settings.dryrun

    @property
    def keeps_going(self) -> bool:
        return not self.is_inspecting and self._workflow.execution_settings.keep_going

    @property
    def targets(self) -> list[str]:
        return sorted(self._workflow.dag_settings.targets)

    @property
    def forced_rules(self) -> list[str]:
        """The rules that -F or -R name, or whose files they name."""
        asked = self._workflow.dag_settings
        return [
            rule.name
            for rule in self._workflow.rules
            if asked.forceall or any(name == rule.name or rule.is_producer(name) for name in asked.forcerun)
        ]

    def scheduled_jobs(self) -> list[tuple[str, Any]]:
        """Return the rule's name and the wildcards of each job that Snakemake is going to run."""
        return [(job.rule.name, job.wildcards) for job in self._workflow.dag.needrun_jobs()]

    def prefer_other_rules(self, rule: str) -> None:
        """Let any other rule win over this one where both can make a file."""
        for other in self._workflow.rules:
            if other.name != rule:
                self._workflow.ruleorder(other.name, rule)

    def always_run(self, rule: str) -> None:
        self._workflow.dag_settings.forcerun = {*self._workflow.dag_settings.forcerun, rule}

    def rewire(
        self, step: Step, resolve: Callable[..., Any], last_input: Callable[..., Any], run: Callable[..., None]
    ) -> None:
        """Put `resolve(item, wildcards)` in the place of each input, add one more, and wrap the body in `run`.

        The added input only orders the jobs, so it is hidden from the rule's own command.
        """
        rule = self._workflow.get_rule(step.name)
        _refill(rule.input, rule.set_input, [_input_function(partial(resolve, item)) for item in step.reads])
        rule.set_input(_input_function(last_input))
        body = rule.run_func

        def run_body(inputs: Any, outputs: Any, params: Any, wildcards: Any, threads: int, *rest: Any) -> None:
            del inputs[len(inputs) - len(last_input(wildcards)) :]
            run(lambda: body(inputs, outputs, params, wildcards, threads, *rest), wildcards, threads)

        rule.run_func = run_body

    def replace_outputs(self, step: str, patterns: Sequence[str]) -> None:
        """Give a rule other outputs with the same wildcards. Any job of the rule that is asked for then runs."""
        rule = self._workflow.get_rule(step)
        _refill(rule.output, rule.set_output, patterns)
        rule.update_wildcard_constraints()
        if self.is_main:
            self.always_run(step)

    def limit(self, resource: str, amount: int) -> None:
        """Limit a resource, unless the user has done so."""
        if self._workflow.global_resources.get(resource).value is None:
            self._workflow.register_resource(resource, amount)

    def filter_log(self, is_shown: Callable[[logging.LogRecord], bool]) -> None:
        """Hide the log lines that `is_shown` refuses, unless this is a dry or a verbose run."""
        output = self._workflow.output_settings
        if self.is_main and not output.verbose and not output.dryrun:
            logger.addFilter(is_shown)

    def lift_rate_limit(self) -> None:
        """Start jobs at any rate, since the limiter's timers keep waking the scheduler and hold up the exit."""
        self._workflow.scheduling_settings.max_jobs_per_timespan = None
