"""Refuse any request whose Host or Origin is not ours, or whose body is too large."""

import ipaddress
from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wikimill.apps.web.errors import refusal

MAX_BODY_BYTES = 2 << 20
_TOO_LARGE = f"The request is larger than {MAX_BODY_BYTES >> 20} MB."
# Should any page text slip through unescaped, it still cannot run.
_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'; "
    "form-action 'self'"
)


class Guards:
    def __init__(self, app: ASGIApp, hosts: Collection[str]) -> None:
        self._app = app
        self._hosts = {"localhost", *map(str.lower, hosts)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        if fault := self._fault(scope["method"], Headers(scope=scope)):
            return await refusal(Request(scope), *fault)(scope, receive, send)
        size = 0

        async def receive_bounded() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > MAX_BODY_BYTES:
                raise HTTPException(413, _TOO_LARGE)
            return message

        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.setdefault("Content-Security-Policy", _POLICY)
                headers["X-Content-Type-Options"] = "nosniff"
            await send(message)

        await self._app(scope, receive_bounded, send_with_policy)

    def _fault(self, method: str, headers: Headers) -> tuple[int, str] | None:
        host, origin, length = headers.get("host", ""), headers.get("origin"), headers.get("content-length", "")
        if not self._is_ours(host):
            return 400, "This server does not answer to that host name. To allow one, use --allow-host."
        if method not in ("GET", "HEAD") and origin is not None and origin.partition("://")[2] != host:
            return 403, "Pages of other sites may not post to this server."
        if length.isdecimal() and int(length) > MAX_BODY_BYTES:
            return 413, _TOO_LARGE
        return None

    def _is_ours(self, host: str) -> bool:
        """Tell whether a Host is allowed. Any IP address is, since DNS rebinding needs a name."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._hosts or bool(ipaddress.ip_address(name))
        except ValueError:
            return False
