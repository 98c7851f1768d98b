"""dvc.yaml, written from the graph, and the keys through which DVC learns what is out of date."""

from typing import Any

import yaml

from wikimill.config import RELEASE_FILE
from wikimill.errors import WikimillError
from wikimill.files import atomic
from wikimill.plan import Plan
from wikimill.workflow import graph, receipts
from wikimill.workflow.origins import ORIGIN_FILE

KEYS_FOLDER = ".keys"
_WIKI = "results/${item}"
_HEADER = f"""\
# Written by `wikimill init` from the workflow's graph: do not edit it. The release is defined in {RELEASE_FILE}.
#
# `plan` always runs, and is quick. It writes a key for each dataset: a digest of its source, settings and code.
# A stage runs when its key changes, and then only does the jobs that Snakemake has not done already.
"""


def _kept(name: str, cache: bool = True) -> dict[str, Any]:
    # Without `persist`, DVC deletes a stage's output before running it.
    return {f"{_WIKI}/{name}": {"persist": True} if cache else {"cache": False, "persist": True}}


def stages() -> dict[str, Any]:
    every = list(graph.DATASETS)
    plan = {"cmd": "wikimill plan ${item}", "always_changed": True}
    found: dict[str, Any] = {"plan": {**plan, "outs": [_kept(ORIGIN_FILE, cache=False), _kept(KEYS_FOLDER)]}}
    for name, dataset in graph.DATASETS.items():
        if name == "download":
            continue  # one stage with source, so that ingest starts while parts still arrive
        built = ["download", name] if name == "source" else [name]
        inputs = [other for other in graph.inputs_of(dataset, every) if other not in built]
        found[name] = {
            "cmd": f"wikimill run ${{item}} --only {','.join(built)}",
            "deps": [f"{_WIKI}/{path}" for path in (f"{KEYS_FOLDER}/{name}", *inputs)],
            "outs": [_kept(folder) for folder in built],
        }
    found["release"] = {
        "cmd": "wikimill run ${item}",
        "deps": [f"{_WIKI}/{name}" for name in every if name != "download"],
        "outs": [_kept(receipts.MANIFEST, cache=False), _kept(receipts.CARD, cache=False)],
        "metrics": [_kept(receipts.METRICS, cache=False)],
    }
    return {name: {"foreach": "${wikis}", "do": stage} for name, stage in found.items()}


def dvc_yaml() -> str:
    return _HEADER + yaml.safe_dump({"vars": [f"{RELEASE_FILE}:wikis"], "stages": stages()}, sort_keys=False)


def write_keys(plan: Plan) -> None:
    if plan.wiki != plan.origin.wiki:
        raise WikimillError(f"A trial is no release: remove dump.first_pages and dump.first_parts from {RELEASE_FILE}.")
    for name, key in plan.keys.items():
        with atomic(plan.folder / KEYS_FOLDER / name) as partial:
            partial.write_bytes(f"{key}\n".encode())
