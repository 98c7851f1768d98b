"""Words for the person who runs a command."""

import re
import sys

# This matches control characters other than the line end, and those that reverse the direction of the text.
_COMMANDS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Escape control characters, so that a title or a file's name cannot steer the terminal."""
    return _COMMANDS.sub(lambda command: ascii(command[0])[1:-1], text)


def say(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)


def size_in_words(size: float) -> str:
    for unit in ("B", "kB", "MB", "GB"):
        if size < 999.5 or unit == "GB":
            break
        size /= 1000
    return f"{size:.0f} {unit}" if size >= 10 or unit == "B" else f"{size:.1f} {unit}"
