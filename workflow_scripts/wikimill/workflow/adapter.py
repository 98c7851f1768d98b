"""All that touches Snakemake's internals: reading its rules, rewiring them, and starting it. Check it on upgrades."""

import logging
import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from snakemake.api import SnakemakeApi
from snakemake.cli import args_to_api, get_argument_parser, parse_args
from snakemake.io import IOFile, ancient, strip_wildcard_constraints
from snakemake.iocontainers import OutputFiles
from snakemake.logging import logger
from snakemake.settings.types import ConfigSettings, OutputSettings, ResourceSettings

from wikimill import bundled
from wikimill.core.errors import WikimillError
from wikimill.workflow.graph import FileSpec, Step, dataset_of
from wikimill.workflow.params import ComputedParam

_FUNCTION_NAME = re.compile(r"[\w.]+:\w+")
_IN_WIKI = "{wiki}/"


def load(config: Mapping[str, Any]) -> Any:
    """Read the Snakefile and run nothing. Gives its `flow`."""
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
    """`parse_args` parses twice to find profiles, and announces them. So it is called only if the user names one."""
    words = ["--snakefile", str(bundled.ROOT / "Snakefile"), *arguments]
    parser = get_argument_parser(profiles=[bundled.ROOT / "profiles/default"])
    if (parsed := parser.parse_args(words)).profile:
        parser, parsed = parse_args(words)
    return args_to_api(parsed, parser)


def _in_wiki(item: Any) -> str | None:
    """A rule's input or output as a pattern below a wiki's results, if it is one."""
    if pattern := getattr(item, "pattern", None) or (not callable(item) and strip_wildcard_constraints(str(item))):
        return pattern.partition(_IN_WIKI)[2] or None
    return None


def _input_function(resolve: Callable[[Any], list[Any]], is_one_path: bool) -> Callable[[Any], Any]:
    """An input that a rule gave as one path stays one, so that its code can open it by its name."""

    def files(wildcards: Any) -> Any:
        found = resolve(wildcards)
        return found[0] if is_one_path and len(found) == 1 else found

    return files


def _specs(files: Any) -> tuple[FileSpec, ...]:
    names = {
        index: (name, end) for name, (start, end) in files._get_names() for index in range(start, end or start + 1)
    }
    specs = []
    for index, item in enumerate(files):
        name, end = names.get(index, ("", None))
        pattern = _in_wiki(item)
        is_list = end is not None or (callable(item) and "/" in (pattern or "/"))
        specs.append(FileSpec(pattern or str(item), name, is_list, is_outside=not pattern))
    return tuple(specs)


def _step(rule: Any, datasets: Sequence[str]) -> Step | None:
    outputs = [_in_wiki(item) or "" for item in rule.output]
    written = set(map(dataset_of, outputs))
    if written.isdisjoint(datasets):
        return None
    outside = [item for item in rule.input if not _in_wiki(item)]
    if len(written) > 1 or any(map(callable, outside)):
        raise WikimillError(f"Rule {rule.name} must write into one dataset, and read paths, each() or whole().")
    code = rule.run_func.__code__
    named = [each for each in code.co_consts if isinstance(each, str) and _FUNCTION_NAME.fullmatch(each)]
    function = named[0] if named and "call" in code.co_names else ""
    script = Path(str(rule.basedir), str(rule.script)).read_text(encoding="utf-8") if rule.script else ""
    values = [item for item in rule.params if not callable(item)]
    computed = [item for item in rule.params if callable(item) and not hasattr(item, "section")]
    return Step(
        name=rule.name,
        reads=_specs(rule.input),
        writes=_specs(rule.output),
        settings=tuple(item.section for item in rule.params if hasattr(item, "section")),
        function=function,
        recipe="" if function else repr([rule.shellcmd or script or rule.run_func_src, values]),
        computed=() if function else tuple(map(ComputedParam, computed)),
    )


class Snakemake:
    """The workflow that is being read or run."""

    def __init__(self, workflow: Any) -> None:
        self._workflow = workflow
        self.cores: int = workflow.resource_settings.cores or 1
        self.is_main: bool = workflow.is_main_process  # and not one job on a cluster's node
        self.is_local = self.is_main and workflow.resource_settings.nodes is None

    def steps(self, datasets: Sequence[str]) -> dict[str, Step]:
        return {step.name: step for rule in self._workflow.rules if (step := _step(rule, datasets))}

    def before_scheduling(self, prepare: Callable[[], None]) -> None:
        """Call `prepare` once all rules are read, and the command line's targets are known."""
        build_dag = self._workflow._prepare_dag

        def prepared(*arguments: Any, **options: Any) -> Any:
            # An included Snakefile cannot set the default target.
            self._workflow.default_target = self._workflow.default_target or "all"
            prepare()
            return build_dag(*arguments, **options)

        self._workflow._prepare_dag = prepared

    @property
    def is_inspecting(self) -> bool:
        """As with --rulegraph, --dag or --summary."""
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
        """Those that -F or -R name, or whose files they name."""
        asked = self._workflow.dag_settings
        return [
            rule.name
            for rule in self._workflow.rules
            if asked.forceall or any(name == rule.name or rule.is_producer(name) for name in asked.forcerun)
        ]

    def prefer_other_rules(self, rule: str) -> None:
        """Where they can make the same file."""
        for other in self._workflow.rules:
            if other.name != rule:
                self._workflow.ruleorder(other.name, rule)

    def always_run(self, rule: str) -> None:
        self._workflow.dag_settings.forcerun = {*self._workflow.dag_settings.forcerun, rule}

    def rewire(
        self, step: str, resolve: Callable[..., Any], last_input: Callable[..., Any], run: Callable[..., None]
    ) -> None:
        """Give a rule `resolve(pattern, wildcards)` for each input, one more input, and `run` around its body."""
        rule = self._workflow.get_rule(step)
        for index, item in enumerate(rule.input):
            if pattern := _in_wiki(item):
                rule.input[index] = _input_function(partial(resolve, pattern), is_one_path=not callable(item))
            else:
                rule.input[index] = IOFile(ancient(str(item)), rule=rule)  # its checksum is in the key
        rule.input._take_names(list(rule.input._get_names()))  # A name holds its own reference to the old input.
        rule.set_input(last_input)
        body = rule.run_func

        def run_body(inputs: Any, outputs: Any, params: Any, wildcards: Any, threads: int, *rest: Any) -> None:
            del inputs[len(inputs) - len(last_input(wildcards)) :]
            run(lambda: body(inputs, outputs, params, wildcards, threads, *rest), wildcards, threads)

        rule.run_func = run_body

    def replace_outputs(self, step: str, pattern: str) -> None:
        """Give a rule one other output, with the same wildcards. Any job of it that is asked for runs."""
        rule = self._workflow.get_rule(step)
        rule._output = OutputFiles()
        rule.set_output(pattern)
        rule.update_wildcard_constraints()
        if self.is_main:
            self.always_run(step)

    def limit(self, resource: str, amount: int) -> None:
        """Unless the user has."""
        if self._workflow.global_resources.get(resource).value is None:
            self._workflow.register_resource(resource, amount)

    def filter_log(self, is_shown: Callable[[logging.LogRecord], bool]) -> None:
        """Unless this is a dry or a verbose run."""
        output = self._workflow.output_settings
        if self.is_main and not output.verbose and not output.dryrun:
            logger.addFilter(is_shown)

    def stop_rate_limiter(self) -> None:
        """It has no off switch, and its timers wake the scheduler ever more often and hold up the exit."""
        self._workflow.scheduler.job_rate_limiter = None
