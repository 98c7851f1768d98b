"""Coordinates, in degrees, minutes and seconds or as decimals."""

import re

from wikimill.readers.wikitext import microformats
from wikimill.readers.wikitext.templates.frames import PageRun
from wikimill.readers.wikitext.templates.renderers.words import unnamed

_ANGLE = r"((?:[0-9]{1,3}(?:\.[0-9]{1,20})? ){1,3})"
_WITH_LETTERS = re.compile(rf"{_ANGLE}([NS]) {_ANGLE}([EWO])\b")
_SIGNED = re.compile(r"([-+]?)([0-9]{1,3}(?:\.[0-9]{1,20})?) ([-+]?)([0-9]{1,3}(?:\.[0-9]{1,20})?)(?: |$)")
_LETTER = re.compile(r" [NSEW](?: |$)")


def coordinates(values: dict[str, str], run: PageRun) -> str | None:
    display = values.get("display", "")
    tag = microformats.position_tag(unnamed(values), "title" in display or display in ("t", "it", "ti"))
    if display in ("title", "t"):
        return tag
    written = " ".join(unnamed(values)).upper().replace("−", "-")
    if found := _WITH_LETTERS.match(written):
        angles = [(found[1].split(), found[2]), (found[3].split(), found[4].replace("O", "W"))]
    elif (found := _SIGNED.match(written)) and not _LETTER.search(written):
        angles = [([found[2]], "S" if found[1] == "-" else "N"), ([found[4]], "W" if found[3] == "-" else "E")]
    else:
        return None
    if values.get("format") == "dms" and len(angles[0][0]) == 1:
        decimals = max(len(parts[0].partition(".")[2]) for parts, _ in angles)
        angles = [(_sexagesimal(float(parts[0]), decimals), letter) for parts, letter in angles]
    language = run.language
    return tag + " ".join(
        "".join(language.format_number(part) + sign for part, sign in zip(parts, "°′″", strict=False))
        + language.word(letter)
        for parts, letter in angles
    )


def _sexagesimal(degrees: float, decimals: int) -> list[str]:
    places = 0 if not decimals else 1 if decimals < 3 else 2
    rest, parts = round(degrees * 60**places), []
    for _ in range(places):
        rest, part = divmod(rest, 60)
        parts.append(f"{part:02}")
    return [str(rest), *reversed(parts)]
