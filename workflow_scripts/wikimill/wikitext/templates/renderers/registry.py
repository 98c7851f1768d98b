"""{{#render:name|...}}, through which declared renderings reach the ones that need code. Pages cannot call it."""

from collections.abc import Callable, Sequence

from wikimill.errors import WikimillError
from wikimill.settings import unknown
from wikimill.wikitext.templates.frames import STEP, UNKNOWN, Frame, Part, Run
from wikimill.wikitext.templates.renderers import calendar, citations, convert, coordinates, numbers, words

# Each takes arguments that are trimmed and not blank, and gives None for a call that it cannot read.
RENDERERS: dict[str, Callable[[dict[str, str], Run], str | None]] = {
    "age": calendar.age,
    "citation": citations.citation,
    "convert": convert.convert,
    "coordinates": coordinates.coordinates,
    "country": words.country,
    "date": calendar.date,
    "join": words.join,
    "language": words.language,
    "lookup": words.lookup,
    "number": numbers.number,
    "replace": words.replace,
    "roman": numbers.roman_numeral,
}


def render(frame: Frame, name: str, parts: Sequence[Part]) -> str:
    """With no unnamed parts, the renderer gets the call's own arguments, and the named parts are their defaults."""
    if name not in RENDERERS:
        raise WikimillError(f"templates.render: {unknown('renderer', name, list(RENDERERS))}")
    values: dict[str, str] = {}
    position = 0
    for key, value in parts:
        position += not key
        if text := value(frame).strip():
            values[key(frame).strip() if key else str(position)] = text
    if not position:
        values |= frame.filled()
    frame.run.work += STEP * len(values) // 10
    found = RENDERERS[name](values, frame.run)
    return UNKNOWN if found is None else found
