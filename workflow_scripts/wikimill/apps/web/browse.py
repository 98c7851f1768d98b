"""Serve the front page, the title search, and the view of each page."""

from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from pydantic import BaseModel, Field

from wikimill.apps.live.address import MissingPageError, UnavailableError, is_url
from wikimill.apps.live.local import LocalWiki
from wikimill.apps.tables.api import tables_of
from wikimill.apps.web.errors import MissingTableError, status_of
from wikimill.apps.web.holes import list_holes
from wikimill.apps.web.library import PageQuery, ServedWikis, origin_headers, page_url
from wikimill.apps.web.marking import PageView
from wikimill.apps.web.pages import last_chosen, render
from wikimill.apps.web.records import examples, stored_rows
from wikimill.core.errors import WikimillError
from wikimill.core.receipts import MANIFEST

_LONGEST_QUERY = 300


class Title(BaseModel):
    title: str
    redirect: str = Field(description="The title that matched, if it only leads to this one")
    is_near: bool = Field(description="The query is not in it as typed")
    url: str = Field(description="Of the page's view")


class TitleSuggestions(BaseModel):
    wiki: str = Field(description="The folder of the results that was searched")
    matches: list[Title]


def _search_form(library: ServedWikis, request: Request, lang: str) -> dict[str, Any]:
    """Return the values of the search form, and begin to index the chosen wiki so that a search need not wait."""
    wikis = library.finder.results.survey()
    chosen = next((each for each in wikis if isinstance(each, LocalWiki)), None)
    for name in (None, *filter(None, [last_chosen(request), lang])):  # The last one that is built wins.
        with suppress(WikimillError):
            chosen = library.finder.results.built(name)
    if chosen:
        library.indexes.begin(chosen)
    return {"wikis": wikis, "chosen": chosen}


def not_shown(library: ServedWikis, request: Request, query: PageQuery, error: WikimillError) -> HTMLResponse:
    """Render the page for a failed lookup, with the reason, near matches, and a link to try the live wiki."""
    live_url, may_be_live = "", isinstance(error, MissingPageError | UnavailableError) and query.source == "local"
    with suppress(WikimillError):
        if may_be_live:
            live_url = page_url(query.name, lang=library.finder.results.wiki(query.lang).name, source="live")
    searched, near = library.near(query) if not isinstance(error, MissingTableError) else ("", [])
    form = _search_form(library, request, searched or query.lang)
    return render("missing.html", status_of(error), **form, query=query, error=error, near=near, live_url=live_url)


def router(library: ServedWikis) -> APIRouter:
    routes = APIRouter(tags=["pages"])

    @routes.get("/", include_in_schema=False)
    def front_page(request: Request, name: str = "", lang: str = "") -> Response:
        if name.strip():
            return RedirectResponse(f"/page?{request.url.query}")
        form, shown, problem = _search_form(library, request, lang), [], ""
        try:
            shown = examples(form["chosen"]) if form["chosen"] else []
        except UnavailableError as error:
            problem = str(error)
        reports = {
            each.name for each in form["wikis"] if isinstance(each, LocalWiki) and (each.folder / MANIFEST).is_file()
        }
        language = library.finder.live_settings.language
        return render("front.html", **form, examples=shown, problem=problem, reports=reports, language=language)

    @routes.get("/search", responses={503: {"description": "The wiki is being built, or its titles indexed"}})
    def search_titles(
        q: Annotated[str, Query(max_length=_LONGEST_QUERY, description="The beginning of a title, or of a word in it")],
        lang: Annotated[str, Query(description=PageQuery.model_fields["lang"].description)] = "",
        limit: Annotated[int, Query(ge=1, le=50)] = 10,
    ) -> TitleSuggestions:
        """Return titles of a built wiki, best first. Case and accents do not count, and a typo gets near matches."""
        wiki = library.finder.results.built(lang.strip() or None)
        matches = library.indexes.of(wiki).search(q, limit)
        titles = [Title(**match._asdict(), url=page_url(match.title, lang=wiki.name)) for match in matches]
        return TitleSuggestions(wiki=wiki.name, matches=titles)

    @routes.get("/page", response_class=HTMLResponse)
    def page(request: Request, query: Annotated[PageQuery, Query()]) -> Response:
        """Show all that was made of one page: its text, infoboxes, tables, statements and passages."""
        is_folder = any(each.name == query.lang for each in library.finder.results.survey())
        if is_folder and not query.source and not is_url(query.name):
            query.source = "local"  # A typo then gets near matches at once, and the live wiki is a click away.
        try:
            found = library.find(query)
        except WikimillError as error:
            return not_shown(library, request, query, error)
        tables = tables_of(found)
        response = render(
            "page.html",
            **_search_form(library, request, found.wiki),
            view=PageView(found),
            tables=tables,
            holes=list_holes(found, tables.tables),
            statements=stored_rows(found, "lists"),
            passages=stored_rows(found, "passages"),
        )
        response.headers.update(origin_headers(found))
        return response

    return routes
