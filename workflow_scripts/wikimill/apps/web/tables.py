"""The front page, and Wikipedia Matrix's routes."""

from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import quote, urlencode

import orjson
from fastapi import APIRouter, Query, Response
from fastapi.responses import HTMLResponse

from wikimill.apps.live.lookup import Found, PageFinder
from wikimill.apps.tables import api
from wikimill.apps.web.pages import render
from wikimill.apps.web.statuses import MissingTableError, status_of
from wikimill.core.config import UserConfig
from wikimill.core.errors import WikimillError
from wikimill.datasets.tables.extraction import PageTables
from wikimill.datasets.tables.grid import TableTooLargeError
from wikimill.datasets.tables.names import csv_name
from wikimill.datasets.tables.table import Table

Name = Annotated[str, Query(description="A page's name or URL")]
Index = Annotated[int, Query(description="From 0, with wikitables first")]
Language = Annotated[str, Query(description="A language code such as it, or a wiki's name such as elwikivoyage")]
Via = Annotated[Literal["", "html", "wikitext"], Query(description="html or wikitext: what the page is parsed from")]

_ANSWERS: dict[int | str, dict[str, Any]] = {
    204: {"description": "The page has no table"},
    400: {"description": "The URL or the language is not that of a configured wiki"},
    404: {"description": "No such page, or no such table"},
    422: {"description": "A parameter is missing or wrong, or a table is past the limits"},
    502: {"description": "The wiki cannot be reached"},
}
_NO_TABLE = 204


def _chosen(found: PageTables, title: str, index: int | None) -> list[Table]:
    """All tables, or one. A list with a gap would shift the indexes, so it is refused whole."""
    count = len(found.tables) + len(found.refused)
    for number, reason in found.refused.items():
        if index in (None, number):
            raise TableTooLargeError(f"Table {number} of '{title}' is refused: {reason}.")
    if count and index is not None and not 0 <= index < count:
        raise MissingTableError(f"'{title}' has no table {index}: its indexes go from 0 to {count - 1}.")
    return [table for table in found.tables if index in (None, table.n)]


def _json(value: object) -> Response:
    return Response(orjson.dumps(value), media_type="application/json")


def router(results: Path, config: UserConfig) -> APIRouter:
    routes = APIRouter(tags=["tables"], responses=_ANSWERS)
    finder = PageFinder(config, results, tables_only=True)

    def look_up(name: str, lang: str, via: str) -> tuple[Found, PageTables]:
        found = finder.find(name, lang.strip() or None, via or None)
        return found, api.tables_of(found)

    def tables_of(name: str, lang: str, via: str, index: int | None = None) -> list[Table]:
        found, tables = look_up(name, lang, via)
        return _chosen(tables, found.page.title, index)

    def view(name: str, lang: str, via: str, index: int | None = None, *, is_front: bool = False) -> Response:
        local = finder.local_wikis()
        form = {"name": name, "lang": lang, "via": via, "default": finder.wiki(), "local": local}
        if is_front and not name.strip():
            return render("tables.html", **form)
        try:
            found, tables = look_up(name, lang, via)
            shown = tables.tables if is_front else _chosen(tables, found.page.title, index)
        except WikimillError as error:
            return render("tables.html", status_of(error), **form, error=str(error))
        if not shown and not is_front:
            return Response(status_code=_NO_TABLE)
        query = urlencode({key: value for key, value in (("name", name), ("lang", lang), ("via", via)) if value})
        return render("tables.html", **form, found=found, tables=shown, refused=tables.refused, query=query)

    @routes.get("/", include_in_schema=False)
    def front_page(name: str = "", lang: str = "", via: Via = "") -> Response:
        return view(name, lang, via, is_front=True)

    @routes.get("/table_index", response_model=list[list[str]])
    def table_index(name: Name, index: Index, lang: Language = "", via: Via = "") -> Response:
        """One table of a page, as an array of rows of strings."""
        tables = tables_of(name, lang, via, index)
        return _json(tables[0].rows) if tables else Response(status_code=_NO_TABLE)

    @routes.get("/table_all", response_model=list[list[list[str]]])
    def table_all(name: Name, lang: Language = "", via: Via = "") -> Response:
        """All tables of a page. Nested ones are flattened into the table that holds them."""
        tables = tables_of(name, lang, via)
        return _json([table.rows for table in tables]) if tables else Response(status_code=_NO_TABLE)

    @routes.get("/table_index/reformat", response_class=HTMLResponse)
    def table_index_as_html(name: Name, index: Index, lang: Language = "", via: Via = "") -> Response:
        """One table of a page, as HTML."""
        return view(name, lang, via, index)

    @routes.get("/table_all/reformat", response_class=HTMLResponse)
    def table_all_as_html(name: Name, lang: Language = "", via: Via = "") -> Response:
        """All tables of a page, as HTML."""
        return view(name, lang, via)

    @routes.get("/table_index/csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
    def table_index_as_csv(name: Name, index: Index, lang: Language = "", via: Via = "") -> Response:
        """One table of a page, as a CSV file."""
        if not (tables := tables_of(name, lang, via, index)):
            return Response(status_code=_NO_TABLE)
        disposition = f"attachment; filename*=UTF-8''{quote(csv_name(tables[0].title, index), safe='')}"
        return Response(tables[0].to_csv(), media_type="text/csv", headers={"Content-Disposition": disposition})

    return routes
