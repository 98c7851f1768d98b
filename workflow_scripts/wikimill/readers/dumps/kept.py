"""Go on from the pages that an earlier version read, when their dump can no longer be had."""

from contextlib import suppress
from functools import partial
from typing import Any

from wikimill.core.plan import DumpPart, DumpPiece, Plan
from wikimill.core.receipts import read_seal
from wikimill.model.site import MAIN
from wikimill.readers.dumps.records import ARTICLES
from wikimill.readers.dumps.settings import DownloadSettings, IngestSettings

_PATIENCE_SECONDS, _ATTEMPTS = 15, 2


def keep_source_if_dump_is_gone(plan: Plan) -> None:
    """Only if the same pages are wanted. Its key stays, so the dump is read again whenever it comes back."""
    seal = read_seal(plan.folder / plan.root)
    if not seal or seal["key"] == plan.keys[plan.root] or seal.get("dump") != plan.dump:
        return
    if _namespaces(seal["settings"]) != _namespaces(plan.settings) or _can_be_had(plan):
        return
    articles = (name.removesuffix(".parquet") for name in seal["files"] if name.startswith(f"{ARTICLES}-"))
    shards = [name.rpartition("-")[2] for name in articles]
    plan.pieces = {shard: DumpPiece(part=0, start=0, end=0, shards=[shard]) for shard in shards}
    plan.keys[plan.root] = seal["key"]
    plan.kept_source = {part: seal[part] for part in ("settings", "figures", "files")}


def _namespaces(settings: dict[str, Any]) -> set[int]:
    """For version 0.1.0, a wiki's content was its main namespace."""
    return {MAIN if each == "content" else each for each in settings[IngestSettings.key]["namespaces"]}


def _can_be_had(plan: Plan) -> bool:
    missing = [part for part in plan.files if not plan.file(part).is_file()]
    return all(part.url for part in missing) and (not missing or _is_on_server(missing, plan))


def _is_on_server(parts: list[DumpPart], plan: Plan) -> bool:
    """Dumps leave a server whole, so the first and last files tell."""
    from wikimill.core import network  # most runs need no HTTP client
    from wikimill.readers.dumps.catalog import full_url

    settings = DownloadSettings.model_validate(plan.settings[DownloadSettings.key])
    with suppress(network.UnreachableError), network.client(settings.contact, _PATIENCE_SECONDS) as client:
        for url in {full_url(part, settings) for part in (parts[0], parts[-1])}:
            network.with_retries(partial(_head, client, url), url, _ATTEMPTS, max_wait=_PATIENCE_SECONDS)
        return True
    return False


def _head(client: Any, url: str) -> None:
    client.head(url).raise_for_status()
