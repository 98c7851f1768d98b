"""The server: pages, tables, the linker and the review page in one FastAPI application."""

from collections.abc import Collection
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from wikimill.apps.web import annotate, browse, review, tables
from wikimill.apps.web.guards import Guards
from wikimill.apps.web.library import Library
from wikimill.apps.web.pages import DATA, render
from wikimill.apps.web.statuses import status_of
from wikimill.core.config import UserConfig
from wikimill.core.errors import WikimillError


def create_app(results: Path, config: UserConfig, hosts: Collection[str] = ()) -> FastAPI:
    """`hosts` are the names, besides localhost and plain addresses, that it answers to."""
    # FastAPI's own documentation pages load their scripts from a CDN, and so stay blank offline.
    app = FastAPI(title="wikimill", version=version("wikimill"), docs_url=None, redoc_url=None)
    app.add_middleware(Guards, hosts=hosts)
    app.mount("/static", StaticFiles(directory=DATA / "static"))
    app.mount("/swagger", StaticFiles(packages=[("fastapi_offline", "static")]))
    library = Library(results, config)
    app.include_router(browse.router(library))
    app.include_router(tables.router(library))
    for part in (annotate, review):
        app.include_router(part.router(results, config))

    @app.exception_handler(WikimillError)
    def explain(_: Request, error: WikimillError) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, status_of(error))

    @app.get("/docs", include_in_schema=False)
    def docs() -> HTMLResponse:
        return render("docs.html")

    return app
