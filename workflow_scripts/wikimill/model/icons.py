"""Tell what a small image says: ticks and crosses by their file's name, and other icons by their alternative text."""

import re
from collections.abc import Mapping, Sequence
from fnmatch import translate
from urllib.parse import unquote

MAX_ICON_SIZE = 64  # The size is in pixels.
_FILE_NAME = re.compile(r"\.(?:svg|png|gif|jpe?g|webp)$", re.I)
# A thumbnail's address ends in /Name.svg/20px-Name.svg.png.
_THUMBNAIL = re.compile(r"/[^/]*?\d+px-[^/]*+$")


class Icons:
    def __init__(self, signs: Mapping[str, Sequence[str]] | None = None) -> None:
        self._signs = [
            (sign, re.compile("|".join(map(translate, names)), re.I).match)
            for sign, names in (signs or {}).items()
            if names
        ]

    def sign(self, address: str) -> str:
        """Return the character that the image at this address draws, if any."""
        name = _FILE_NAME.sub("", unquote(_THUMBNAIL.sub("", address).rpartition("/")[2])).replace("_", " ")
        return next((sign for sign, matches in self._signs if matches(name)), "")


def label(alternative_text: str) -> str:
    """Return an icon's label, or "" if it is only the file's name, which older HTML gives where there is no text."""
    return "" if _FILE_NAME.search(alternative_text) else " ".join(alternative_text.split())
