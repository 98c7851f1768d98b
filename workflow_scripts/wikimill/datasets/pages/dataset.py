"""pages/ holds every article in the page model."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from wikimill import bundled
from wikimill.core.cache import cached_checksum
from wikimill.core.config import UserConfig
from wikimill.core.plan import Plan
from wikimill.datasets.declaration import Dataset
from wikimill.datasets.job import Figures

# Parquet readers pass over names that begin with an underscore, so pages/ still opens as one table.
APPENDICES_FILE = "_appendices.json"
FAILED_FILE = "_failed_pages.csv"
UNRESOLVED_FILE = "_unresolved_templates.csv"


def _problems(figures: Figures, folder: Path) -> Iterator[str]:
    if any(name.startswith(("failed: ", "limit: ")) for name in figures):
        yield f"Pages that failed or hit a limit: {folder / FAILED_FILE}"
    if unresolved := figures.get("unresolved templates"):
        holes = figures["holes in prose"] + figures["holes in tables"]
        yield f"{unresolved:,} unresolved templates left {holes:,} holes outside appendices: {folder / UNRESOLVED_FILE}"


def default_text_settings(plan: Plan) -> Any:
    """The user's own text settings cannot count in pages/, or a change to one of them would parse the dump again."""
    return UserConfig().settings(plan.origin.wiki, plan.origin.language).values["text"]


def _language_words(plan: Plan) -> list[Any]:
    return [cached_checksum(bundled.CONFIG / "mediawiki-words.json"), default_text_settings(plan)]


PAGES = Dataset(
    "pages",
    "Each article parsed once, as visible text with spans over it.",
    headline="pages",
    role="stage",
    identity=_language_words,
    notes=_problems,
    preview_columns=("id", "title", "kind", "short_description", "categories"),
)
