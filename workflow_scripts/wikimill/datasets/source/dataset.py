"""source/ holds a dump's pages as read."""

from collections.abc import Iterator, Mapping
from typing import Any

from wikimill import bundled
from wikimill.core.cache import cached_checksum
from wikimill.core.plan import Plan
from wikimill.datasets.declaration import Dataset
from wikimill.datasets.job import Figures


def _pieces(plan: Plan, _: Mapping[str, str]) -> list[str]:
    return list(plan.pieces)


def _files_of_piece(plan: Plan, wildcards: Mapping[str, str]) -> list[str]:
    part = plan.parts[plan.pieces[wildcards["piece"]].part]
    return [part.name] if part.url else []


def _sql_tables(plan: Plan, _: Mapping[str, str]) -> list[str]:
    """Return the SQL tables to read. Langlinks is large and only graph/ needs it, so other runs leave it out.

    A later run adds it under the same key, as it would a lost file. DVC asks for download/, and must get all of source/
    at once, since no later stage may change it.
    """
    needs_langlinks = not {"graph", "download"}.isdisjoint(plan.wanted)
    return [name for name in plan.origin.tables if name != "langlinks" or needs_langlinks]


def _files_of_table(plan: Plan, wildcards: Mapping[str, str]) -> list[str]:
    return [part.name for part in plan.downloads if part == plan.origin.tables[wildcards["table"]]]


def _dump(plan: Plan) -> Any:
    tables = {name: part.checksum for name, part in plan.origin.tables.items()}
    pieces = [piece.model_dump() for piece in plan.pieces.values()]
    facts = cached_checksum(bundled.CONFIG / "mediawiki.json")
    return [[part.checksum for part in plan.parts], tables, pieces, facts]


def _lacks(figures: Figures) -> Iterator[str]:
    if not figures.get("wikidata ids"):
        yield "Wikidata ids and the wiki's own marks of disambiguation pages, as it has no page_props"
    if figures.get("templates") and "modules" not in figures:
        yield "Lua modules and category pages, as it was read by a version that did not keep them"


SOURCE = Dataset(
    "source",
    "The dump's pages as read, with its redirects, templates, modules and categories.",
    headline="articles",
    role="stage",
    wildcards={"piece": _pieces, "piece_file": _files_of_piece, "table": _sql_tables, "table_file": _files_of_table},
    identity=_dump,
    lacks=_lacks,
    preview_columns=("id", "title", "revision", "timestamp"),
    preview_file="articles-*.parquet",
)
