"""Serve the routes of Wikipedia Matrix's API, and a page's tables as files."""

import io
from collections.abc import Callable
from typing import Annotated, Any
from urllib.parse import quote

import orjson
from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import Field
from xlsxwriter import Workbook

from wikimill.apps.live.parsing import Found
from wikimill.apps.tables.api import tables_of
from wikimill.apps.web.browse import not_shown
from wikimill.apps.web.errors import MissingTableError
from wikimill.apps.web.library import PageQuery, ServedWikis, origin_headers
from wikimill.apps.web.marking import PageView
from wikimill.apps.web.pages import render
from wikimill.core.errors import WikimillError
from wikimill.datasets.tables.grid import TableTooLargeError
from wikimill.datasets.tables.names import csv_name
from wikimill.datasets.tables.table import Table

_ANSWERS: dict[int | str, dict[str, Any]] = {
    204: {"description": "The page has no table. An HTML view says so in a page instead"},
    400: {"description": "The URL or the language is not that of a configured wiki"},
    404: {"description": "No such page, or no such table"},
    422: {"description": "A parameter is missing or wrong, or a table is past the limits"},
    502: {"description": "The wiki cannot be reached"},
    503: {"description": "The wiki's results are being built, or cannot be read"},
}
_NO_TABLE = 204
_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_WIDEST_COLUMN = 400  # This width is in pixels.


class TableQuery(PageQuery):
    index: int = Field(description="From 0, with wikitables first")


class CsvQuery(TableQuery):
    bom: bool = Field(False, description="Begin with a byte-order mark, which tells Excel that it is UTF-8")


def _chosen(found: Found, query: PageQuery) -> list[Table]:
    """Return the table asked for, or all. A gap would shift the indexes, so one refused table fails them all."""
    index, title, tables = query.index if isinstance(query, TableQuery) else None, found.page.title, tables_of(found)
    count = len(tables.tables) + len(tables.refused)
    for number, reason in tables.refused.items():
        if index in (None, number):
            raise TableTooLargeError(f"Table {number} of '{title}' is refused: {reason}.")
    if count and index is not None and not 0 <= index < count:
        raise MissingTableError(f"'{title}' has no table {index}: its indexes go from 0 to {count - 1}.")
    return [table for table in tables.tables if index in (None, table.n)]


def _json(value: object) -> Response:
    return Response(orjson.dumps(value), media_type="application/json")


def _file(content: bytes, media_type: str, name: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(content, media_type=media_type, headers={"Content-Disposition": disposition})


def _workbook(table: Table) -> bytes:
    """Return a table as an Excel workbook. Every cell is typed as text, so none is run or taken for a date."""
    with Workbook(content := io.BytesIO(), {"in_memory": True}) as book:
        sheet, bold = book.add_worksheet(f"Table {table.n}"), book.add_format({"bold": True})
        for y, row in enumerate(table.rows):
            for x, cell in enumerate(row):
                if sheet.write_string(y, x, cell, bold if table.is_header[y][x] else None):
                    raise TableTooLargeError(f"Table {table.n} is past the limits of a workbook. Download it as CSV.")
        sheet.autofit(_WIDEST_COLUMN)
    return content.getvalue()


def router(library: ServedWikis) -> APIRouter:
    routes = APIRouter(tags=["tables"], responses=_ANSWERS)

    def answer(query: PageQuery, respond: Callable[[list[Table]], Response]) -> Response:
        found = library.find_or_suggest(query)
        response = respond(tables) if (tables := _chosen(found, query)) else Response(status_code=_NO_TABLE)
        response.headers.update(origin_headers(found))
        return response

    def view(request: Request, query: PageQuery) -> Response:
        try:
            tables = _chosen(found := library.find(query), query)
        except WikimillError as error:
            return not_shown(library, request, query, error)
        response = render("tables.html", view=PageView(found), tables=tables)
        response.headers.update(origin_headers(found))
        return response

    @routes.get("/table_index", response_model=list[list[str]])
    def table_index(query: Annotated[TableQuery, Query()]) -> Response:
        """Return one table of a page, as an array of rows of strings."""
        return answer(query, lambda tables: _json(tables[0].rows))

    @routes.get("/table_all", response_model=list[list[list[str]]])
    def table_all(query: Annotated[PageQuery, Query()]) -> Response:
        """Return all tables of a page. Nested ones are flattened into the table that holds them."""
        return answer(query, lambda tables: _json([table.rows for table in tables]))

    @routes.get("/table_index/reformat", response_class=HTMLResponse)
    def table_index_as_html(request: Request, query: Annotated[TableQuery, Query()]) -> Response:
        """Show one table of a page as HTML."""
        return view(request, query)

    @routes.get("/table_all/reformat", response_class=HTMLResponse)
    def table_all_as_html(request: Request, query: Annotated[PageQuery, Query()]) -> Response:
        """Show all tables of a page as HTML."""
        return view(request, query)

    @routes.get("/table_index/csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
    def table_index_as_csv(query: Annotated[CsvQuery, Query()]) -> Response:
        """Download one table of a page as a CSV file."""

        def as_file(tables: list[Table]) -> Response:
            content = tables[0].to_csv().encode("utf-8-sig" if query.bom else "utf-8")
            return _file(content, "text/csv", csv_name(tables[0].title, query.index))

        return answer(query, as_file)

    @routes.get("/table_index/xlsx", response_class=Response, responses={200: {"content": {_WORKBOOK: {}}}})
    def table_index_as_workbook(query: Annotated[TableQuery, Query()]) -> Response:
        """Download one table of a page as a workbook whose cells hold the exact text."""

        def as_file(tables: list[Table]) -> Response:
            name = csv_name(tables[0].title, query.index).removesuffix(".csv")
            return _file(_workbook(tables[0]), _WORKBOOK, f"{name}.xlsx")

        return answer(query, as_file)

    return routes
