"""/annotate: text in, mentions out, and a page that highlights them."""

from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Query, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from wikimill.apps.web.pages import render
from wikimill.core.config import UserConfig
from wikimill.datasets.linker import ranker
from wikimill.datasets.linker.linker import Linker, has_linker
from wikimill.datasets.linker.settings import Method, Scheme


class Question(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: str | None = Field(None, description="The text to link.")
    wiki: str | None = Field(None, description="Whose linker to use. Needed if the results hold several.")
    ids: Scheme | None = Field(None, description="How to spell entities.")
    method: Method | None = None
    threshold: float | None = Field(None, ge=0, le=1, description="The least confidence of a link.")
    named_only: bool | None = Field(None, description="Leave out common nouns and numbers.")


def router(results: Path, config: UserConfig) -> APIRouter:
    routes = APIRouter(tags=["annotate"])

    def wikis() -> list[str]:
        return sorted(folder.parent.name for folder in results.glob("*/linker") if has_linker(folder))

    @lru_cache(maxsize=16)
    def opened(wiki: str, _built: int, **settings: Any) -> Linker:
        return Linker.open(results / wiki, config, **settings)

    def answer(question: Question) -> dict[str, Any]:
        known = wikis()
        wiki = question.wiki or (known[0] if len(known) == 1 else None)
        if wiki not in known:
            choice = f"Set `wiki` to one of: {', '.join(known)}." if known else "Build one with `wikimill run`."
            if wiki or not known:
                raise HTTPException(404, f"These results have no such linker. {choice}")
            raise HTTPException(400, f"These results have several linkers. {choice}")
        if question.text is None:
            raise HTTPException(422, "There is no `text` to link.")
        built = (results / wiki / "linker" / ranker.FILE).stat().st_mtime_ns
        linker = opened(wiki, built, **question.model_dump(exclude={"text", "wiki"}, exclude_none=True))
        return {"wiki": wiki, "mentions": [mention.as_json() for mention in linker.link(question.text)]}

    @routes.get("/annotate", response_model=None)
    def annotate(question: Annotated[Question, Query()]) -> dict[str, Any] | HTMLResponse:
        """The mentions in a short text. Without `text`, a page to paste one into."""
        return render("annotate.html", wikis=wikis()) if question.text is None else answer(question)

    @routes.post("/annotate")
    async def annotate_body(request: Request, question: Annotated[Question, Query()]) -> dict[str, Any]:
        """The mentions in the body, which is UTF-8 text, or a JSON object with `text` and the other parameters."""
        body, given = await request.body(), question.model_dump(exclude_none=True)
        try:
            if "json" in request.headers.get("content-type", ""):
                given |= Question.model_validate_json(body).model_dump(exclude_none=True)
            else:
                given["text"] = body.decode("utf-8-sig")
        except UnicodeDecodeError:
            raise HTTPException(400, "The text is not UTF-8.") from None
        except ValidationError as error:
            first = error.errors()[0]
            raise HTTPException(422, ": ".join([*map(str, first["loc"]), first["msg"]])) from None
        return await run_in_threadpool(answer, Question(**given))

    return routes
