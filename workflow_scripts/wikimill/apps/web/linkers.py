"""Find a wiki's linker and read a question from a request, for all of the linker's routes."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import parse_qsl

from fastapi import HTTPException, Request
from pydantic import BaseModel, ValidationError, model_validator

from wikimill.apps.live.local import being_built, readable
from wikimill.apps.live.results import wikis_with
from wikimill.core.config import UserConfig
from wikimill.core.receipts import RECEIPTS, read_seal
from wikimill.datasets.linker import ranker
from wikimill.datasets.linker.linker import Linker, has_linker

FORM, JSON, TEXT, TURTLE = "application/x-www-form-urlencoded", "application/json", "text/plain", "text/turtle"
_FIELD = re.compile(r"(\w+)=")


def _has_whole_linker(wiki_folder: Path) -> bool:
    """Tell whether a wiki's linker is finished. One that was copied here may lack both its seal and its receipts."""
    folder = wiki_folder / "linker"
    return has_linker(folder) and (read_seal(folder) is not None or not (folder / RECEIPTS).exists())


class Linkers:
    def __init__(self, results: Path, config: UserConfig) -> None:
        self._results, self._config = results, config
        self._opened = lru_cache(maxsize=16)(self._open)

    def wikis(self, wanted: str | None = None) -> dict[str, Path]:
        """Return the wikis that have a linker. It is an error if the wanted one, or every one, is still being built."""
        whole, waiting = wikis_with(self._results, _has_whole_linker)
        if wanted in waiting or (waiting and not wanted and not whole):
            raise being_built(wanted or waiting[0])
        return dict(sorted(whole.items()))

    def choose(self, wiki: str | None) -> Path:
        known = self.wikis(wiki)
        wiki = wiki or (next(iter(known)) if len(known) == 1 else None)
        if wiki and wiki in known:
            return known[wiki]
        choice = f"Set `wiki` to one of: {', '.join(known)}." if known else "Build one with `wikimill run`."
        if wiki or not known:
            raise HTTPException(404, f"These results have no such linker. {choice}")
        raise HTTPException(400, f"These results have several linkers. {choice}")

    def open(self, wiki: str | None, **settings: Any) -> Linker:
        folder = self.choose(wiki)
        with readable(folder):
            linker = self._opened(folder, _built_at(folder))
        return linker.using(**settings)

    def _open(self, folder: Path, built_at: int) -> Linker:
        linker = Linker.open(folder, self._config)
        # A run interfered, so the linker may hold files of two builds.
        if not _has_whole_linker(folder) or _built_at(folder) != built_at:
            raise being_built(folder)
        return linker


def _built_at(wiki_folder: Path) -> int:
    return (wiki_folder / "linker" / ranker.FILE).stat().st_mtime_ns


class Fields(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, values: Any) -> Any:
        """Drop blank fields other than `text`, since a form also sends the fields that were left empty."""
        if not isinstance(values, dict):
            return values
        return {name: value for name, value in values.items() if value not in ("", [""]) or name == "text"}


Asked = TypeVar("Asked", bound=Fields)


async def with_body(request: Request, query: Asked) -> Asked:
    """Return the query with the body's fields, which win over its own. The body is JSON, a form or the text itself."""
    kind, content_type = type(query), request.headers.get("content-type", "").lower()
    if content_type.startswith("multipart/"):
        raise HTTPException(415, f"Send a form as {FORM}, or the text itself as the body.")
    try:
        body = (await request.body()).decode("utf-8-sig")
        if not body:
            return query
        if "json" in content_type:
            posted = kind.model_validate_json(body)
        elif content_type.startswith(FORM) and _is_form(body, kind):
            posted = kind.model_validate(dict(parse_qsl(body, keep_blank_values=True, errors="strict")))
        else:
            posted = kind.model_validate({"text": body})
    except UnicodeDecodeError:
        raise HTTPException(400, "The text is not UTF-8.") from None
    except ValidationError as error:
        first = error.errors()[0]
        raise HTTPException(422, ": ".join([*map(str, first["loc"]), first["msg"]])) from None
    return query.model_copy(update={name: value for name, value in posted if name in posted.model_fields_set})


def _is_form(body: str, kind: type[Fields]) -> bool:
    """Tell whether a body really is a form, since curl labels whatever it posts as one."""
    first = _FIELD.match(body)
    return bool(first and (first[1] in kind.model_fields or "&text=" in body))


def described_body(kind: type[Fields], example: str) -> dict[str, Any]:
    """Describe a route's body for OpenAPI, which cannot work it out when the route reads the body itself."""
    content = {
        TEXT: {"schema": {"type": "string"}, "example": example},
        JSON: {"schema": kind.model_json_schema(), "example": {"text": example}},
        FORM: {"schema": {"type": "object", "properties": {"text": {"type": "string", "example": example}}}},
    }
    return {"requestBody": {"content": content}}
