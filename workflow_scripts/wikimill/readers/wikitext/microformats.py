"""Find the dates and positions that a page states for machines: `bday`, `geo`, `<time>` and `#coordinates`.

Templates usually hide these, and hidden elements are cut as soon as a call returns. So each value is put back into the
markup as an empty tag, which travels with the call's result like any other text. The reader takes the tags out before
it writes a block, and so they never change what a page shows.
"""

import re
from collections.abc import Sequence
from itertools import compress

from wikimill.model import marks
from wikimill.model.page import OFF_EARTH

INCOMPLETE = "incomplete"  # This is stated for a value that has a hole in it.
_TAG_START = "<data stated"
_TAG = re.compile(rf'{_TAG_START}="([^"]*+)"( primary)?/>')
_DATE = r"\d{4}(?:-\d\d){0,2}"
_DEGREES = r"-?\d{1,3}(?:\.\d{1,20})?"
_STATED = re.compile(
    rf'{_TAG_START}="([^"]*+)"'
    rf'|<time\s[^<>]*?datetime="({_DATE})["T]'
    rf'|class="(?:[^"<>]*\s)?(?:bday|dday|dtstart|dtend)(?:\s[^"<>]*+)?"[^<>]*+>({_DATE})[<T]'
    rf'|class="geo"[^<>]*+>({_DEGREES}; ?{_DEGREES})<',
    re.ASCII,
)
_ANGLE = r"((?:\d{1,3}(?:\.\d{1,20})? ){1,3})"
_WITH_LETTERS = re.compile(rf"{_ANGLE}([NS]) {_ANGLE}([EWO])\b", re.ASCII)
_SIGNED = re.compile(rf"\+?({_DEGREES}) \+?({_DEGREES})(?: |$)", re.ASCII)
_OTHER_GLOBE = re.compile(r"GLOBE[:=] ?(?!EARTH)\w")
_DECIMALS = 6  # A millionth of a degree is a tenth of a metre.


def stated_values(markup: str) -> list[str]:
    """Return each distinct value, as an ISO 8601 date, as `latitude;longitude`, or as OFF_EARTH or INCOMPLETE."""
    found = _STATED.findall(markup) if "<" in markup else ()
    values = list(dict.fromkeys("".join(groups).replace(" ", "") for groups in found))
    return [*values, INCOMPLETE] if marks.HOLE in markup else values


def tags_for(element: str) -> str:
    """Return the tags that keep the stated values of an element that is being cut."""
    tags = [tag[0] for tag in _TAG.finditer(element)]
    return "".join(tags or [f'{_TAG_START}="{value}"/>' for value in stated_values(element)])


def position_tag(arguments: Sequence[str], is_primary: bool) -> str:
    """Return the tag for the arguments of `#coordinates`, or "" if they give no position.

    A primary one is the page's own.
    """
    position = position_of(arguments)
    return position and f'{_TAG_START}="{position}"{" primary" * is_primary}/>'


def position_of(arguments: Sequence[str]) -> str:
    """Read degrees, minutes and seconds with their letters, or two signed decimals, as `latitude;longitude`."""
    written = " ".join(filter(None, (each.strip() for each in arguments if each.strip() != "primary")))
    written = written.upper().replace("−", "-")
    if _OTHER_GLOBE.search(written):
        return OFF_EARTH
    if found := _WITH_LETTERS.match(written):
        latitude, longitude = _degrees(found[1], found[2] == "S"), _degrees(found[3], found[4] != "E")
    elif found := _SIGNED.match(written):
        latitude, longitude = float(found[1]), float(found[2])
    else:
        return ""
    return f"{round(latitude, _DECIMALS)};{round(longitude, _DECIMALS)}"


def _degrees(parts: str, is_negative: bool) -> float:
    size = sum(float(part) / 60**place for place, part in enumerate(parts.split()))
    return -size if is_negative else size


def split_off_tags(markup: str) -> tuple[str, str]:
    """Return the markup without its tags, and the position that it states as the page's own, if any."""
    pieces = _TAG.split(markup)
    return "".join(pieces[::3]), next(compress(pieces[1::3], pieces[2::3]), "")
