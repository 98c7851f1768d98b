"""Put pages, tables, the linker and the review page together in one FastAPI application."""

from collections.abc import Collection
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles

from wikimill.apps.web import annotate, browse, report, review, tables
from wikimill.apps.web.errors import explain_errors
from wikimill.apps.web.guards import Guards
from wikimill.apps.web.library import ServedWikis
from wikimill.apps.web.pages import DATA, render
from wikimill.core.config import UserConfig


def create_app(results: Path, config: UserConfig, hosts: Collection[str] = ()) -> FastAPI:
    """Return the server. It answers to localhost, to plain IP addresses, and to the names in `hosts`."""
    # FastAPI's own documentation pages load their scripts from a CDN, and so stay blank offline.
    app = FastAPI(title="wikimill", version=version("wikimill"), docs_url=None, redoc_url=None)
    app.add_middleware(Guards, hosts=hosts)
    app.mount("/static", StaticFiles(directory=DATA / "static"))
    app.mount("/swagger", StaticFiles(packages=[("fastapi_offline", "static")]))
    library = ServedWikis(results, config)
    app.include_router(browse.router(library))
    app.include_router(tables.router(library))
    app.include_router(report.router(library, config))
    for part in (annotate, review):
        app.include_router(part.router(results, config))

    explain_errors(app)

    @app.get("/docs", include_in_schema=False)
    def docs() -> HTMLResponse:
        return render("docs.html")

    return app
