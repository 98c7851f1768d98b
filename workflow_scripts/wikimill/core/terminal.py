"""Words for the person who runs a command."""

import sys


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def size_in_words(size: float) -> str:
    for unit in ("B", "kB", "MB", "GB"):
        if size < 999.5 or unit == "GB":
            break
        size /= 1000
    return f"{size:.0f} {unit}" if size >= 10 or unit == "B" else f"{size:.1f} {unit}"
