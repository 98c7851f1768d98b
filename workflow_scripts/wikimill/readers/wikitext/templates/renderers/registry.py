"""{{#render:name|...}}, through which declared renderings reach the ones that need code. Pages cannot call it."""

from collections.abc import Callable, Sequence

from wikimill.readers.wikitext.templates.frames import STEP, UNKNOWN, CallPart, Evaluator, Frame, PageRun
from wikimill.readers.wikitext.templates.renderers import calendar, citations, convert, coordinates, numbers, words
from wikimill.readers.wikitext.templates.syntax import Call, Nodes

PREFIX = "#render:"
# Each takes arguments that are trimmed and not blank, and gives None for a call that it cannot read.
Renderer = Callable[[dict[str, str], PageRun], str | None]
RENDERERS: dict[str, Renderer] = {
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


def _run(renderer: Renderer, values: dict[str, str], run: PageRun) -> str:
    run.work += STEP * len(values) // 10
    text = renderer(values, run)
    return UNKNOWN if text is None else text


def render(frame: Frame, name: str, parts: Sequence[CallPart]) -> str:
    """With no unnamed parts, the renderer gets the call's own arguments, and the named parts are their defaults."""
    values: dict[str, str] = {}
    position = 0
    for part in parts:
        key, value = part.key, part.value
        position += not key
        if text := value(frame).strip():
            values[key(frame).strip() if key else str(position)] = text
    return _run(RENDERERS[name], values if position else frame.filled(values), frame.run)


def direct(nodes: Nodes) -> Evaluator | None:
    """Return a faster evaluator if a rendering is just one #render with constant, named parts, as most are."""
    defaults: dict[str, str] = {}
    match nodes:
        case [Call([str(name)], parts)] if name.startswith(PREFIX):
            for part in parts:
                match part:
                    case [str(key)], [str(value)]:
                        defaults[key.strip()] = value.strip()
                    case _:
                        return None
            renderer = RENDERERS[name.removeprefix(PREFIX).strip()]
            return lambda frame: _run(renderer, frame.filled(defaults), frame.run)
    return None
