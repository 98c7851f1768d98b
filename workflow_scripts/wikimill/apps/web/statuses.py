"""The HTTP status for each kind of error."""

from wikimill.apps.live.address import MissingPageError, UnavailableError
from wikimill.core.errors import WikimillError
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


def status_of(error: WikimillError) -> int:
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 400)
