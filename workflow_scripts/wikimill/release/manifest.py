"""The manifest, the metrics and the card: what a release was built from and what it holds, on any machine."""

import re
from collections.abc import Mapping
from importlib.metadata import requires, version

from wikimill.core import receipts
from wikimill.core.descriptions import metrics_of, signed_manifest
from wikimill.core.files import FORMAT_VERSION, write_json
from wikimill.core.plan import Plan
from wikimill.datasets.declaration import Dataset
from wikimill.release.card import write_card

_LIBRARY_NAME = re.compile(r"[\w.-]+")
_OTHER_PARTS = "the templates, modules and redirects in the parts of the dump that were not downloaded"


def lacks(seals: Mapping[str, receipts.Seal], datasets: Mapping[str, Dataset]) -> list[str]:
    return [line for name, seal in seals.items() if (find := datasets[name].lacks) for line in find(seal["figures"])]


def _libraries() -> dict[str, str]:
    required = (line for line in requires("wikimill") or () if "extra ==" not in line)
    return {name: version(name) for name in sorted(_LIBRARY_NAME.findall(line)[0] for line in required)}


def write_manifest(plan: Plan, datasets: Mapping[str, Dataset], code_digest: str) -> None:
    seals = receipts.seals(plan.folder, (name for name, dataset in datasets.items() if dataset.role != "cache"))
    for seal in seals.values():
        seal.pop("jobs", None)
    origin, choice = plan.origin, plan.choice
    manifest = {
        "format": FORMAT_VERSION,
        "wiki": plan.wiki,
        "language": origin.language,
        "code": {"version": version("wikimill"), "digest": code_digest, "libraries": _libraries()},
        "source": {
            "layout": origin.layout,
            "date": origin.date,
            "first_pages": choice and choice.first_pages,
            **({"choice": choice.model_dump()} if choice else {}),
            "files": [part.model_dump(include={"name", "size", "checksum"}) for part in plan.files],
        },
        "lacks": [*lacks(seals, datasets), *([_OTHER_PARTS] if len(plan.parts) < len(origin.parts) else [])],
        "datasets": seals,
    }
    write_json(plan.folder / receipts.METRICS, metrics_of(seals))
    write_json(plan.folder / receipts.MANIFEST, signed_manifest(manifest))
    write_card(plan.folder, datasets)
