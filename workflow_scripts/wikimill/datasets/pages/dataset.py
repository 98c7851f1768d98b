"""pages/ holds every article in the page model."""

from collections.abc import Iterator, Mapping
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
CHOSEN_FILE = "_choice/articles.parquet"
NOT_FOUND_FILE = "_not_found.csv"
NOT_FOUND = "skipped: title or category not found"
STAND_INS = "failed: definition, so a fallback stood in"
SKIPPED_CALLS, CHECKED_CALLS, WITHDRAWN_VERDICTS = "calls skipped", "calls checked", "verdicts withdrawn"


def _problems(figures: Figures, folder: Path) -> Iterator[str]:
    if missing := figures.get(NOT_FOUND):
        yield f"{missing:,} of the titles or categories gave no article: {folder / NOT_FOUND_FILE}"
    if skipped := figures.get(SKIPPED_CALLS):
        checked, withdrawn = figures[CHECKED_CALLS], figures[WITHDRAWN_VERDICTS]
        yield (
            f"{skipped:,} calls that give only furniture were skipped and {checked:,} checked; "
            f"{withdrawn:,} verdicts were withdrawn, and their pages read again"
        )
    if any(name.startswith(("failed: ", "limit: ")) and not name.startswith(STAND_INS) for name in figures):
        yield f"Pages that failed or hit a limit: {folder / FAILED_FILE}"
    if unresolved := figures.get("unresolved templates"):
        holes = figures["holes in prose"] + figures["holes in tables"]
        counts = f"{holes:,} holes in kept text and {figures.get('holes in appendices', 0):,} in appendices"
        yield f"{unresolved:,} unresolved templates left {counts}: {folder / UNRESOLVED_FILE}"


def default_text_settings(plan: Plan) -> Any:
    """Return the language's text settings without the user's, a change to which must not parse the dump again."""
    return UserConfig().settings(plan.origin.wiki, plan.origin.language).values["text"]


def _language_words(plan: Plan) -> list[Any]:
    return [cached_checksum(bundled.CONFIG / "mediawiki-words.json"), default_text_settings(plan)]


def _identity(plan: Plan) -> list[Any]:
    choice = [plan.choice.model_dump(), bool(_shards_for_headings(plan, {}))] if plan.choice else []
    return [*_language_words(plan), *choice]


def _chosen(plan: Plan, _: Mapping[str, str]) -> list[str]:
    return ["articles"] if plan.choice else []


def _shards_for_categories(plan: Plan, _: Mapping[str, str]) -> list[str]:
    return plan.shards if plan.choice and plan.choice.categories else []


def _shards_for_headings(plan: Plan, _: Mapping[str, str]) -> list[str]:
    """Return the shards to survey, so that a subset drops the appendices that a whole build would learn."""
    is_learned = not any(plan.settings["text"]["appendix_headings"].values())
    return plan.shards if plan.choice and plan.choice.is_subset and is_learned else []


PAGES = Dataset(
    "pages",
    "Each article parsed once, as visible text with spans over it.",
    headline="pages",
    role="stage",
    wildcards={"chosen": _chosen, "categorised": _shards_for_categories, "tallied": _shards_for_headings},
    identity=_identity,
    notes=_problems,
    preview_columns=("id", "title", "kind", "short_description", "categories"),
)
