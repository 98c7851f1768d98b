"""The parts of a page that #lst, #lstx and #lsth transclude."""

import re
from collections.abc import Callable, Iterator

from wikimill.readers.wikitext.tags import parse_attributes

_LABEL = re.compile(r"<section(\s[^<>]*?)/?>", re.I)
_HEADING = re.compile(r"^(={1,6})(.*)\1[ \t]*$", re.M)


def _labelled_spans(text: str, first: str, last: str) -> Iterator[tuple[int, int]]:
    start = None
    for label in _LABEL.finditer(text):
        attributes = parse_attributes(label[1])
        if start is None and attributes.get("begin") == first:
            start = label.end()
        elif start is not None and attributes.get("end") == (last or first):
            yield start, label.start()
            start = None
    if start is not None:
        yield start, len(text)


def labelled(text: str, first: str = "", last: str = "", *_: str) -> str:
    """Return all that lies between <section begin=first /> and <section end=last />."""
    return "".join(text[start:end] for start, end in _labelled_spans(text, first, last))


def without_labelled(text: str, first: str = "", replacement: str = "", last: str = "", *_: str) -> str:
    parts: list[str] = []
    position = 0
    for start, end in _labelled_spans(text, first, last):
        parts += text[position:start], replacement
        position = end
    return "".join([*parts, text[position:]])


def headed(text: str, first: str = "", last: str = "", *_: str) -> str:
    """Return the section under a heading, or the lead. With `last`, go on up to that heading."""
    start, level = (None, 0) if first else (0, 6)
    for heading in _HEADING.finditer(text):
        title = heading[2].strip().lower()
        if start is None:
            if title == first.lower():
                start, level = heading.end(), len(heading[1])
        elif title == last.lower() if last else len(heading[1]) <= level:
            return text[start : heading.start()].strip()
    return "" if start is None else text[start:].strip()


FUNCTIONS: dict[str, Callable[..., str]] = {"lst": labelled, "lstx": without_labelled, "lsth": headed}
