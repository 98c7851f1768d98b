"""Serve /annotate and /nif, which find the mentions in a text, and a page that shows them."""

from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse
from pydantic import ConfigDict, Field

from wikimill.apps.live.local import folder_name
from wikimill.apps.web import spotlight
from wikimill.apps.web.linkers import TURTLE, Fields, Linkers, described_body, with_body
from wikimill.apps.web.pages import last_chosen, render
from wikimill.core.config import UserConfig
from wikimill.datasets.linker.given import GivenSpan
from wikimill.datasets.linker.linker import Linker
from wikimill.datasets.linker.settings import Method, Mode, Scheme
from wikimill.datasets.links import nif

_EXAMPLE = "Marit Oakhollow wrote The Salt Ledger."
_NIF_EXAMPLE = f'{nif.PREFIXES}\n<urn:example:1> a nif:Context ; nif:isString "{_EXAMPLE}" .\n'
_NIF_BODY = {"requestBody": {"content": {TURTLE: {"schema": {"type": "string"}, "example": _NIF_EXAMPLE}}}}


class Options(Fields):
    model_config = ConfigDict(extra="forbid")

    wiki: str | None = Field(None, description="Whose linker to use. Needed if the results hold several.")
    ids: Scheme | None = Field(None, description="How to spell entities.")
    mode: Mode | None = Field(None, description="Every name, or what an editor would link.")
    method: Method | None = Field(None, description="`prior` always takes the most-linked sense.")
    threshold: float | None = Field(None, ge=0, le=1, description="The least confidence of a link.")
    named_only: bool | None = Field(None, description="Leave out common nouns and numbers.")
    nil: bool | None = Field(None, description="Also report names that have no entity.")
    guess_titles: bool | None = Field(None, description="Take such a name for a title, and mark it as guessed.")


class Question(Options):
    text: str | None = Field(None, description="The text to link.")
    candidates: int | None = Field(None, ge=0, description="How many ranked candidates each mention lists.")


class PostedQuestion(Question):
    spans: list[GivenSpan] | None = Field(
        None, description="Link these starts and ends, in code points, and no others. Each may have a label too."
    )


def router(results: Path, config: UserConfig) -> APIRouter:
    routes, linkers = APIRouter(), Linkers(results, config)

    def linker_for(options: Options) -> Linker:
        return linkers.open(**{"wiki": None} | options.model_dump(exclude={"text", "spans"}, exclude_none=True))

    def answer(question: Question, spans: list[GivenSpan] | None = None) -> dict[str, Any]:
        wiki, linker, text = folder_name(linkers.choose(question.wiki)), linker_for(question), question.text
        if text is None:
            raise HTTPException(422, "There is no `text` to link.")
        mentions = linker.link(text) if spans is None else linker.disambiguate(text, spans)
        return {"wiki": wiki, "mentions": [mention.as_json() for mention in mentions]}

    def as_nif(options: Options, turtle: bytes) -> str:
        linker, parts = linker_for(options), [nif.PREFIXES]
        for iri, text, spans in nif.read_contexts(turtle, "The body"):
            mentions = linker.disambiguate(text, spans) if spans else linker.link(text)
            parts.append(nif.statements(linker.site, iri, text, mentions))
        return "".join(parts)

    @routes.get("/annotate", response_model=None, tags=["annotate"])
    def annotate(request: Request, question: Annotated[Question, Query()]) -> dict[str, Any] | HTMLResponse:
        """Return the mentions in a short text. Without `text`, return a page to paste one into."""
        if question.text is not None:
            return answer(question)
        return render("annotate.html", wikis=linkers.wikis(question.wiki), chosen=question.wiki or last_chosen(request))

    @routes.post("/annotate", tags=["annotate"], openapi_extra=described_body(PostedQuestion, _EXAMPLE))
    async def annotate_body(request: Request, query: Annotated[Question, Query()]) -> dict[str, Any]:
        """Return the mentions in the body, which is UTF-8 text, or a form or JSON with `text` and the parameters."""
        question = await with_body(request, PostedQuestion(**query.model_dump()))
        return await run_in_threadpool(answer, question, question.spans)

    @routes.post("/nif", tags=["annotate"], openapi_extra=_NIF_BODY, response_class=Response)
    async def annotate_nif(request: Request, options: Annotated[Options, Query()]) -> Response:
        """Read and answer NIF in Turtle, as GERBIL asks. If a context comes with phrases, only those are linked."""
        media_type = "application/x-turtle" if "x-turtle" in request.headers.get("accept", "") else TURTLE
        turtle = await run_in_threadpool(as_nif, options, await request.body())
        return Response(turtle, media_type=f"{media_type}; charset=utf-8")

    routes.include_router(spotlight.router(linkers))
    return routes
