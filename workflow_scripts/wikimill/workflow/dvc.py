"""Write dvc.yaml from the rules, and the keys through which DVC learns what is out of date.

DVC cannot see code that is installed elsewhere, or a dump on a server. So its first stage always runs, and writes each
dataset's key to a file on which that dataset's stage depends.
"""

from pathlib import Path
from typing import Any

import yaml

from wikimill.core import descriptions, receipts
from wikimill.core.config import RELEASE_FILE, UserConfig, differences, validated
from wikimill.core.errors import WikimillError
from wikimill.core.files import atomic, write_json
from wikimill.core.plan import ORIGIN_FILE, Plan
from wikimill.workflow.graph import Graph
from wikimill.workflow.planning import asked_datasets

KEYS_FOLDER, PARAMS_FILE = ".keys", descriptions.PARAMS
_SIGNATURE = "params.signature"
_WIKI = "results/${item}"
_HEADER = f"""\
# Written by `wikimill init` from the workflow's rules: do not edit it. The release is defined in {RELEASE_FILE}.
#
# `plan` always runs, and is quick. It writes a key for each dataset: a digest of its source, settings and code.
# A stage runs when its key changes, and then only does the jobs that Snakemake has not done already.
"""


def _kept(name: str, cache: bool = True) -> dict[str, Any]:
    # Without `persist`, DVC deletes a stage's output before running it.
    return {f"{_WIKI}/{name}": {"persist": True} if cache else {"cache": False, "persist": True}}


def _stages(graph: Graph, config: UserConfig) -> dict[str, Any]:
    asked = asked_datasets(graph, config.listed("datasets"), f"{config.origin}: datasets")
    sampled = [name for name in graph.sampled if name in graph.with_inputs(asked, ())] or graph.sampled
    released = list(filter(graph.is_released, graph.with_inputs(asked, sampled)))
    found: dict[str, Any] = {}
    found["plan"] = {
        "cmd": "wikimill plan ${item}",
        "always_changed": True,
        "outs": [_kept(ORIGIN_FILE, cache=False), _kept(PARAMS_FILE, cache=False), _kept(KEYS_FOLDER)],
    }
    for name in released:
        read = graph.inputs_of(name, sampled)
        working = {other for other in read if graph.datasets[other].works_for}
        read = read.union(*(graph.inputs_of(other, ()) for other in working)) - working
        inputs = [other for other in graph.datasets if other in read]
        # A cache shares its reader's stage, so that reading starts while files still arrive.
        built = [*filter(graph.is_cache, inputs), name]
        found[name] = {
            "cmd": f"wikimill run ${{item}} --only {','.join(built)}",
            "deps": [f"{_WIKI}/{path}" for path in (f"{KEYS_FOLDER}/{name}", *inputs) if path not in built],
            "outs": [_kept(folder) for folder in built],
        }
    found["release"] = {
        "cmd": "wikimill run ${item}",
        "deps": [f"{_WIKI}/{name}" for name in released],
        "params": [{f"{_WIKI}/{PARAMS_FILE}": None}],
        "outs": [_kept(receipts.MANIFEST, cache=False), _kept(receipts.CARD, cache=False)],
        "metrics": [_kept(receipts.METRICS, cache=False)],
    }
    return {name: {"foreach": "${wikis}", "do": stage} for name, stage in found.items()}


def dvc_yaml(graph: Graph, config: UserConfig) -> str:
    pipeline = {"vars": [f"{RELEASE_FILE}:wikis"], "stages": _stages(graph, config)}
    return _HEADER + yaml.safe_dump(pipeline, sort_keys=False)


def is_ours(pipeline: Path) -> bool:
    return b"wikimill init" in pipeline.read_bytes().partition(b"\n")[0]


def refuse_outdated_pipeline(graph: Graph, config: UserConfig) -> None:
    """Raise an error if dvc.yaml is behind the rules, since DVC would silently leave out a dataset without a stage."""
    pipeline = Path("dvc.yaml")
    if pipeline.exists() and is_ours(pipeline):
        stages = yaml.load(pipeline.read_bytes(), yaml.CSafeLoader)["stages"]
        if stages != _stages(graph, config):
            raise WikimillError("dvc.yaml does not match the rules and `datasets`. Run `wikimill init` to rewrite it.")


def _params(graph: Graph, plan: Plan) -> dict[str, Any]:
    """Return the settings in force, without the default word lists, for DVC to show as parameters.

    DVC is not given the user's own file, since it cannot read a date there.
    """
    changed = differences(plan.settings, validated(UserConfig().settings(plan.wiki, plan.origin.language)))
    stored = (name for name in plan.wanted if not graph.is_cache(name))
    params: dict[str, Any] = {"dump": {"date": plan.origin.date}}
    for section in (section for name in stored for section in graph.sections_of(name)):
        simple = {key: value for key, value in plan.settings[section].items() if not isinstance(value, list | dict)}
        params[section] = simple | changed.get(section, {})
    return params


def write_keys(graph: Graph, plan: Plan) -> None:
    if plan.wiki != plan.origin.wiki:
        raise WikimillError(
            f"A trial is no release, and nor is a subset: remove first_pages, first_parts, titles and categories from "
            f"`dump` in {RELEASE_FILE}."
        )
    receipts.refuse_to_overwrite(list(filter(descriptions.is_users, [plan.folder / PARAMS_FILE])))
    write_json(plan.folder / ORIGIN_FILE, plan.origin.model_dump())  # The later stages read it.
    descriptions.write_params(plan.folder / PARAMS_FILE, _params(graph, plan), plan.folder / KEYS_FOLDER / _SIGNATURE)
    for name in graph.fetched if plan.kept_source else ():  # DVC fails a stage whose output is not there.
        (plan.folder / name).mkdir(exist_ok=True)
    for name, key in plan.keys.items():
        with atomic(plan.folder / KEYS_FOLDER / name) as partial:
            partial.write_bytes(f"{key}\n".encode())
