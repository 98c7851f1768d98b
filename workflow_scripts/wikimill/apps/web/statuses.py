"""The HTTP status for each kind of error."""

from wikimill.apps.live.address import MissingPageError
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
}


def status_of(error: WikimillError) -> int:
    return _STATUSES.get(type(error), 400)
