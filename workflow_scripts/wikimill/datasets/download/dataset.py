"""download/ holds a dump's files."""

from collections.abc import Mapping
from typing import Any

from wikimill.core.plan import Plan
from wikimill.datasets.declaration import Dataset


def _files(plan: Plan, _: Mapping[str, str]) -> list[str]:
    return [part.name for part in plan.downloads]


def _checksums(plan: Plan) -> Any:
    """Return all that the key depends on, since the files are the same whatever code or mirror fetches them."""
    origin = plan.origin
    page_props = origin.page_props and origin.page_props.checksum
    langlinks = [origin.langlinks.checksum] if origin.date and origin.langlinks else []
    return [[part.checksum for part in origin.parts if part.url], origin.date and page_props, *langlinks]


DOWNLOAD = Dataset(
    "download", "The dump's files.", headline="bytes", role="cache", wildcards={"file": _files}, identity=_checksums
)
