"""Answer each error with the right status, as a page for a person or as JSON for a program."""

from fastapi import FastAPI, Request, Response
from fastapi.exception_handlers import request_validation_exception_handler
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from wikimill.apps.live.address import MissingPageError, UnavailableError
from wikimill.apps.web.pages import render
from wikimill.core.errors import WikimillError, describe
from wikimill.core.network import UnreachableError
from wikimill.datasets.tables.grid import TableTooLargeError
from wikimill.readers.parser import PageTooLongError


class MissingTableError(WikimillError):
    pass


_STATUSES = {
    MissingPageError: 404,
    MissingTableError: 404,
    TableTooLargeError: 422,
    PageTooLongError: 422,
    UnreachableError: 502,
    UnavailableError: 503,
}
_VIEWS = ("/", "/page", "/review", "/docs")


def status_of(error: WikimillError) -> int:
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 400)


def _wants_page(request: Request) -> bool:
    """Tell whether the route is an HTML view, or a browser was sent to it by a link or by its address bar."""
    path = request.scope["path"]
    is_view = path in _VIEWS or path.startswith("/report/") or path.endswith("/reformat")
    is_form = path == "/annotate" and "text" not in request.query_params
    return request.method == "GET" and (is_view or is_form or request.headers.get("sec-fetch-mode") == "navigate")


def refusal(request: Request, status: int, reason: str) -> Response:
    if _wants_page(request):
        return render("error.html", status, reason=reason)
    return JSONResponse({"detail": reason}, status)


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(WikimillError)
    def of_ours(request: Request, error: WikimillError) -> Response:
        return refusal(request, status_of(error), str(error))

    @app.exception_handler(OSError)
    def of_a_file(request: Request, error: OSError) -> Response:
        """Answer with 503, since a run can remove a file after a request has found it and before it is read."""
        return refusal(request, 503, f"The results cannot be read just now: {describe(error)}")

    @app.exception_handler(HTTPException)
    def of_a_route(request: Request, error: HTTPException) -> Response:
        response = refusal(request, error.status_code, error.detail)
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(RequestValidationError)
    async def of_parameters(request: Request, error: RequestValidationError) -> Response:
        if not _wants_page(request):
            return await request_validation_exception_handler(request, error)
        return refusal(request, 422, " ".join(f"`{each['loc'][-1]}`: {each['msg']}." for each in error.errors()))
