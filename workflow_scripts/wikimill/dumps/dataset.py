"""download/ holds a dump's files, and source/ its pages as read."""

from wikimill.job import Dataset, Step
from wikimill.plan import Part, Plan

PAGE_PROPS = "page_props"


def downloads(plan: Plan) -> dict[str, Part]:
    parts = {f"{index:03d}": part for index, part in enumerate(plan.parts)}
    if plan.origin.page_props:
        parts[PAGE_PROPS] = plan.origin.page_props
    return {unit: part for unit, part in parts.items() if part.url}


DOWNLOAD = Dataset(
    "download",
    steps=(Step("fetch", "wikimill.dumps.download:fetch", units=lambda plan: list(downloads(plan))),),
    headline="bytes",
    settings=("download",),
)
SOURCE = Dataset(
    "source",
    steps=(
        Step("ingest", "wikimill.dumps.ingest:ingest", needs=("fetch",), units=lambda plan: list(plan.pieces)),
        Step(
            "ingest_page_props",
            "wikimill.dumps.page_props:ingest_page_props",
            needs=("fetch",),
            units=lambda plan: [PAGE_PROPS] if plan.origin.page_props else [],
        ),
    ),
    headline="articles",
    settings=("ingest",),
)
