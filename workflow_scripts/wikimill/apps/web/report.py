"""Serve the report that the last run wrote at /report/WIKI, with a notice if verdicts have been given since."""

from contextlib import suppress
from pathlib import Path

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from wikimill.apps.live.local import being_built, readable
from wikimill.apps.web.library import ServedWikis
from wikimill.core.config import UserConfig
from wikimill.core.errors import WikimillError
from wikimill.core.receipts import MANIFEST, REPORT
from wikimill.datasets.evaluation.scoring import OLD_REPORT, is_report_old, load
from wikimill.release.report import SERVER, render_report

_NOTICE = f'<p class="stale" role="status">{OLD_REPORT}</p>'


def router(library: ServedWikis, config: UserConfig) -> APIRouter:
    routes = APIRouter()

    def is_old(folder: Path) -> bool:
        with suppress(WikimillError):  # There are no samples, or the review page will name the fault in the verdicts.
            return is_report_old(folder, *load(folder, config))
        return False

    @routes.get("/report/{wiki}", include_in_schema=False)
    def report(wiki: str) -> HTMLResponse:
        folder = library.finder.results.built(wiki).folder
        if not (folder / MANIFEST).exists():
            raise being_built(folder)
        with readable(folder):
            # A clone has no report, as DVC does not track it, and a run writes it a moment after the manifest.
            page = (folder / REPORT).read_text("utf-8") if (folder / REPORT).exists() else render_report(folder)
            if is_old(folder):
                page = page.replace("</nav>", f"</nav>\n{_NOTICE}", 1)
        return HTMLResponse(page.replace(f'<a href="{SERVER}/', '<a href="/'))

    return routes
