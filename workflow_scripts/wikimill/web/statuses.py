"""The HTTP status for each kind of error."""

from wikimill.errors import WikimillError
from wikimill.live.address import MissingPageError
from wikimill.network import UnreachableError
from wikimill.parsing.parser import PageTooLongError
from wikimill.tables.grid import TableTooLargeError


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
