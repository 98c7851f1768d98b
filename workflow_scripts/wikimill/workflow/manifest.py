"""The manifest, the metrics and the card: what a release was built from and what it holds, on any machine."""

from importlib.metadata import version

from wikimill.files import FORMAT_VERSION, write_json
from wikimill.plan import Plan
from wikimill.report.card import write_card
from wikimill.workflow import graph, receipts
from wikimill.workflow.fingerprints import code_digest


def write_manifest(plan: Plan) -> None:
    seals = {name: seal for name, seal in receipts.seals(plan.folder).items() if name != "download"}
    origin = plan.origin
    modules = [step.function.partition(":")[0] for name in seals for step in graph.DATASETS[name].steps]
    parts = [*plan.parts, *filter(None, [origin.page_props])]
    manifest = {
        "format": FORMAT_VERSION,
        "wiki": plan.wiki,
        "language": origin.language,
        "code": {"version": version("wikimill"), "digest": code_digest(modules)},
        "source": {
            "layout": origin.layout,
            "date": origin.date,
            "first_pages": plan.first_pages,
            "files": [part.model_dump(include={"name", "size", "checksum"}) for part in parts],
        },
        "lacks": receipts.lacks(seals),
        "datasets": seals,
    }
    metrics = {
        name: {"bytes": sum(file["size"] for file in seal["files"].values()), **seal["figures"]}
        for name, seal in seals.items()
    }
    write_json(plan.folder / receipts.METRICS, metrics)
    write_json(plan.folder / receipts.MANIFEST, manifest)
    write_card(plan.folder)
