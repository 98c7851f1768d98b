"""Polite HTTP: an honest User-Agent, and patience with a server that is busy or breaks off."""

import time
from collections.abc import Callable
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from importlib.metadata import version
from typing import TypeVar
from urllib.parse import quote

import httpx

from wikimill.core.errors import WikimillError

T = TypeVar("T")
MAX_WAIT_SECONDS = 900
_TRY_AGAIN = {408, 429, 500, 502, 503, 504}


class UnreachableError(WikimillError):
    pass


def client(contact: str | None, timeout: float, *, follow_redirects: bool = True) -> httpx.Client:
    operator = f" ({quote(contact, safe=' @:/?=&+<>,;~#')})" if contact else ""
    headers = {"User-Agent": f"wikimill/{version('wikimill')}{operator} httpx/{httpx.__version__}"}
    return httpx.Client(headers=headers, timeout=timeout, follow_redirects=follow_redirects)


def retry_after(response: httpx.Response) -> float | None:
    value = response.headers.get("Retry-After", "").strip()
    try:
        return (
            float(int(value)) if value.isdigit() else (parsedate_to_datetime(value) - datetime.now(UTC)).total_seconds()
        )
    except (ValueError, TypeError):
        return None


def with_retries(
    request: Callable[[], T],
    url: str,
    attempts: int,
    progress: Callable[[], int] = int,
    max_wait: float = MAX_WAIT_SECONDS,
) -> T:
    """Call `request` until it raises no httpx error. The count of failures restarts when `progress` hits a new high."""
    failures, furthest = 0, progress()
    while True:
        try:
            return request()
        except httpx.HTTPStatusError as error:
            status = error.response.status_code
            reason, wait = f"it answered {status} {error.response.reason_phrase}", retry_after(error.response)
            if status not in _TRY_AGAIN:
                raise UnreachableError(f"Cannot fetch {url}: {reason}.") from None
        except (httpx.RequestError, httpx.InvalidURL) as error:
            reason, wait = str(error) or type(error).__name__, None
        failures = 0 if progress() > furthest else failures + 1
        furthest = max(furthest, progress())
        if wait is not None and wait > max_wait:
            raise UnreachableError(f"Cannot fetch {url}: {reason}, and asks to wait {wait:.0f} seconds.")
        if failures >= attempts:
            raise UnreachableError(f"Cannot fetch {url}: {reason} (tried {attempts} times).")
        time.sleep(min(2.0 ** (failures - 1), max_wait) if wait is None else max(wait, 0))
