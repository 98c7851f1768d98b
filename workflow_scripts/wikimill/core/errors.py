"""The one kind of error that is shown to a user as a plain message, without a traceback."""

from wikimill.core.terminal import printable


class WikimillError(Exception):
    """Bad input or a bad environment. The message names the cause and, where there is one, the fix."""


def describe(error: WikimillError | OSError) -> str:
    """Return the message of our own error, or of a system error such as a full disk, safe to print."""
    if not isinstance(error, OSError):
        return printable(str(error))
    reason = error.strerror or str(error)
    return printable(f"{error.filename}: {reason}" if error.filename else reason)
