"""Turn a request into a plan for each wiki: its dump, its settings, its datasets and their keys."""

from pathlib import Path

from wikimill.core.config import refuse_unknown_sections, validated
from wikimill.core.errors import WikimillError
from wikimill.core.plan import ArticleChoice, DumpOrigin, Plan
from wikimill.core.receipts import Ledger
from wikimill.core.settings import unknown
from wikimill.datasets.job import load_function
from wikimill.readers.dumps import sharding
from wikimill.readers.dumps.kept import keep_source_if_dump_is_gone
from wikimill.readers.dumps.settings import DumpSettings, IngestSettings
from wikimill.readers.dumps.sources import BuildRequest, find_origins
from wikimill.readers.dumps.title_lists import read_title_list
from wikimill.workflow.graph import Graph
from wikimill.workflow.keys import dataset_key


def asked_datasets(graph: Graph, names: list[str], where: str) -> list[str]:
    """Return the named datasets, or all of them if none is named. `report` stands for the samples that it shows."""
    asked: list[str] = []
    for name in names:
        if name not in graph.datasets and name != "report":
            raise WikimillError(f"{where}: {unknown('dataset', name, list(graph.datasets))}")
        asked += [name] if name in graph.datasets else filter(graph.samples_others, graph.datasets)
    products = {name for name in asked if graph.datasets[name].role == "product"}
    if len(products) > 1:
        asked += [name for name, dataset in graph.datasets.items() if dataset.twin_of in products]
    return asked or list(filter(graph.is_released, graph.datasets))


def make_plans(request: BuildRequest, graph: Graph) -> list[Plan]:
    released = asked_datasets(graph, request.config.listed("datasets"), f"{request.config.origin}: datasets")
    asked = asked_datasets(graph, request.only, "--only") if request.only else released
    plans = [_plan(request, origin, folder, graph.root) for origin, folder in find_origins(request)]
    for plan in plans:
        for dataset in graph.datasets.values():
            if dataset.prepare and not request.dry_run:
                load_function(dataset.prepare)(plan)
        _choose_datasets(graph, plan, asked, released)
    return plans


def _plan(request: BuildRequest, origin: DumpOrigin, folder: Path, root: str) -> Plan:
    settings = request.config.settings(origin.wiki, origin.language)
    values, dump = validated(settings), settings[DumpSettings]
    refuse_unknown_sections(settings.values, list(values), settings.origin)
    # `first_parts` spares a download. Files that are here already are all read, since each holds some templates.
    parts = origin.parts[: dump.first_parts if origin.date else None]
    return Plan(
        wiki=folder.name,
        folder=folder,
        working_folder=Path.cwd(),
        origin=origin,
        settings=values,
        parts=parts,
        pieces=sharding.divide(parts, settings[IngestSettings].shard_mb),
        choice=_choice(dump),
        root=root,
    )


def _choice(dump: DumpSettings) -> ArticleChoice | None:
    if dump.depth and not dump.categories:
        raise WikimillError("A depth counts the levels below a category. Name one with --category.")
    titles = read_title_list(Path(dump.titles).expanduser()) if dump.titles else []
    rest = dump.model_dump(include={"first_pages", "first_parts", "categories", "depth"})
    return ArticleChoice(titles=titles, **rest) if dump.folder_suffix else None


def _choose_datasets(graph: Graph, plan: Plan, asked: list[str], released: list[str]) -> None:
    """Fill in the plan's keys, and which datasets it builds and samples.

    Samples are drawn from the datasets that this run builds and those that are up to date. If there are none, they are
    drawn from the whole release.
    """
    for name in graph.datasets:
        if graph.samples_others(name):
            here = graph.with_inputs(asked, ())
            built = [each for each in graph.sampled if Ledger(plan.folder / each, plan.keys[each]).is_sealed]
            sampled = [each for each in graph.sampled if each in here or each in built]
            sampled = sampled or [each for each in graph.sampled if each in graph.with_inputs(released, ())]
            plan.samplers = {each: graph.datasets[each].sampler for each in sampled or graph.sampled}
        plan.keys[name] = dataset_key(graph, plan, name)
        if name == plan.root:
            keep_source_if_dump_is_gone(plan)
    if plan.choice:
        whole = plan.model_copy(update={"choice": None, "keys": dict(plan.keys)})
        for name in graph.built_from(plan.root):
            plan.whole_keys[name] = whole.keys[name] = dataset_key(graph, whole, name)
    plan.released = graph.with_inputs([*released, *asked], plan.samplers)
    caches = [] if plan.kept_source else asked
    plan.wanted = [
        name for name in graph.with_inputs(asked, plan.samplers) if name in caches or not graph.is_cache(name)
    ]
