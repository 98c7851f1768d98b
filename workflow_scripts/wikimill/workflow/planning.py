"""Turn a request into a plan for each wiki: its dump, its settings, its jobs and each dataset's key."""

import os
import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from wikimill.config import UserConfig, validated
from wikimill.dumps import sharding
from wikimill.dumps.reading import identify
from wikimill.dumps.settings import DownloadSettings, DumpSettings, IngestSettings
from wikimill.errors import WikimillError
from wikimill.evaluation.verdicts import rescue
from wikimill.files import FORMAT_VERSION
from wikimill.plan import WORK_FOLDER, Origin, Piece, Plan
from wikimill.settings import unknown
from wikimill.site import language_of, split_wiki_name
from wikimill.workflow import graph, origins, receipts
from wikimill.workflow.fingerprints import cached_checksum, code_digest, digest, facts_digest

FOLDER_NAME = r"\w[\w-]*"
TRIAL_SUFFIX = "-trial"
_ALIASES = {"report": "evaluation"}


@dataclass
class Request:
    config: UserConfig
    sources: list[str] = field(default_factory=list)  # by default, the config's wikis, or else the sample
    results: Path = Path("results")
    only: list[str] = field(default_factory=list)
    replace: bool = False
    update: bool = False
    dry_run: bool = False


def make_plans(request: Request) -> list[Plan]:
    only = [_ALIASES.get(name, name) for name in request.only]
    for name in only:
        if name not in graph.DATASETS:
            raise WikimillError(f"--only: {unknown('dataset', name, list(graph.DATASETS))}")
    for path in map(str, (request.results.absolute(), Path.cwd(), *request.sources)):
        if re.search("[\udc80-\udcff]", path):
            raise WikimillError(
                f"The name {os.fsencode(path)!r} is not in the locale's encoding. Rename it, or set PYTHONUTF8=1."
            )
    wikis = _files_by_wiki(request)
    for wiki in request.config.wikis_with_settings:
        if wiki not in wikis:
            if not (language := _language_by_name(wiki)) and wiki not in request.config.wikis:
                raise WikimillError(f"{request.config.origin}: per_wiki: {unknown('wiki', wiki, list(wikis))}")
            validated(request.config.settings(wiki, language))
    return [_plan(request, wiki, files, only) for wiki, files in wikis.items()]


def _language_by_name(wiki: str) -> str:
    parts = split_wiki_name(wiki)
    return origins.SAMPLES.get(wiki) or (language_of(parts[0]) if parts else "")


def _files_by_wiki(request: Request) -> dict[str, list[Path]]:
    wikis: dict[str, list[Path]] = defaultdict(list)
    page_props = []
    for source in request.sources or request.config.wikis or origins.SAMPLES:
        path = Path(source)
        if path.is_file() and origins.is_page_props(path):
            page_props.append(path)
        elif path.is_file():
            wikis[identify(path)[1].name].append(path)
        elif source == "sample":
            wikis.update({sample: [] for sample in origins.SAMPLES})
        elif _language_by_name(source) or source in request.config.wikis_with_settings:
            wikis.setdefault(source, [])
        elif path.exists():
            raise WikimillError(f"{source} is not a file. Name the dump's files, as in {path / '*.bz2'}.")
        else:
            raise WikimillError(f"'{source}' is neither a file nor a wiki's name, such as itwiki or sample.")
    for path in page_props:
        local = [wiki for wiki, files in wikis.items() if files]
        owners = [wiki for wiki in local if path.name.startswith(f"{wiki}-")]
        if not owners and (len(local) != 1 or split_wiki_name(path.name.partition("-")[0])):
            raise WikimillError(f"{path} goes with none of the dump files given.")
        wikis[(owners or local)[0]].append(path)
    for wiki in wikis:
        if not re.fullmatch(FOLDER_NAME, wiki):
            raise WikimillError(f"'{wiki}' cannot name a wiki: only letters, digits, - and _ can.")
    return wikis


def _origin(request: Request, wiki: str, files: list[Path]) -> tuple[Origin, Path]:
    language = _language_by_name(wiki)
    early = request.config.settings(wiki, language)
    validated(early)  # before any request goes out
    dump = early[DumpSettings]
    folder = request.results.absolute() / (wiki + TRIAL_SUFFIX * dump.is_trial)
    files = files or [Path(file).expanduser() for file in dump.files]
    origin = origins.of_sample(wiki) if wiki in origins.SAMPLES and not files else None
    if files:
        origin = origins.of_files(wiki, files, folder)
    elif not language:
        raise WikimillError(f"'{wiki}' is not a wiki's name, such as itwiki, and has no dump.files setting.")
    if not request.replace and not dump.is_trial:
        origins.refuse_other_source(folder, origin)
    pinned = None if request.update or origin else origins.recorded(folder)
    return origin or origins.of_name(wiki, language, dump, early[DownloadSettings], pinned), folder


def _plan(request: Request, wiki: str, files: list[Path], only: list[str]) -> Plan:
    origin, folder = _origin(request, wiki, files)
    settings = request.config.settings(wiki, origin.language)
    values, dump = validated(settings), settings[DumpSettings]
    # How many parts the first pages fill is known only after downloading them.
    parts = origin.parts[: dump.first_parts or (1 if dump.first_pages and origin.date else None)]
    if dump.first_pages:
        pieces = {"all": Piece(part=0, start=0, end=parts[0].size, shards=["00000"])}
    else:
        pieces = sharding.divide(parts, settings[IngestSettings].shard_mb)
    plan = Plan(
        wiki=folder.name,
        folder=folder,
        working_folder=Path.cwd(),
        origin=origin,
        settings=values,
        parts=parts,
        pieces=pieces,
        first_pages=dump.first_pages,
    )
    if not request.dry_run:
        rescue(plan)  # verdicts typed into a sheet in the results, which a rerun would empty
    _choose_datasets(plan, only)
    return plan


def _choose_datasets(plan: Plan, only: list[str]) -> None:
    asked = only or [name for name in graph.DATASETS if name != "download"]
    describers = [name for name, dataset in graph.DATASETS.items() if dataset.describes]
    for name in graph.DATASETS:
        if name in describers:
            here = graph.with_inputs([other for other in asked if other not in describers], [])
            described = graph.DATASETS[name].describes
            plan.covers = [d for d in described if d in here or receipts.is_sealed(plan, d)] or list(described)
        plan.keys[name] = _key(plan, name)
        plan.units |= {step.name: step.units(plan) for step in graph.DATASETS[name].steps}
    # The files of a dump are fetched only when source/ needs them, so they can be deleted afterwards.
    plan.wanted = [name for name in graph.with_inputs(asked, plan.covers) if name != "download" or name in asked]


def _key(plan: Plan, name: str) -> str:
    dataset, origin = graph.DATASETS[name], plan.origin
    page_props = origin.page_props and origin.page_props.checksum
    if name == "download":  # the same files whatever code or mirror fetches them
        return digest([[part.checksum for part in origin.parts if part.url], origin.date and page_props])
    if name == "source":
        pieces = [piece.model_dump() for piece in plan.pieces.values()]
        upstream = [[part.checksum for part in plan.parts], page_props, pieces, plan.first_pages, facts_digest()]
    else:
        upstream = [plan.keys[other] for other in graph.inputs_of(dataset, plan.covers)]
    checksums = plan.folder.parent / WORK_FOLDER / ".checksums"
    return digest(
        [
            FORMAT_VERSION,
            upstream,
            [plan.settings[section] for section in dataset.settings],
            code_digest(step.function.partition(":")[0] for step in dataset.steps),
            [(file.name, file.is_file() and cached_checksum(file, checksums)) for file in dataset.reads(plan)],
        ]
    )
