"""Recognise boxes that nobody declared, by the look of their definition, their output or their call."""

import re
from enum import StrEnum

from wikimill.model import marks
from wikimill.readers.wikitext.templates.settings import TemplateSettings


class TemplateRole(StrEnum):
    """What a template is for, if not for its words. The values are keys of the settings."""

    SILENT = "silent"
    FOOTNOTE = "footnotes"
    INFOBOX = "infoboxes"
    REFERENCES = "references"
    DISAMBIGUATION = "disambiguation"
    SHORT_DESCRIPTION = "short_description"


_PREFIXED_LINK = r"\[\[[^\[\]|:]++:[^\[\]]*+\]\]"
_BLANK = rf"(?:[\s{marks.UNSEEN}]++|{_PREFIXED_LINK}|__[A-Z]++__|<br[^<>]*+>)*+"
_OPENING = re.compile(rf"{_BLANK}(?:(?:<center>|<div[^<>]*+>)\s*+)??(\{{\|.*|<(?:table|div)\b[^<>]*+>)")
_FIRST_OPENING = re.compile(rf"{_BLANK}(<div\b[^<>]*+>)")
_EDGE = re.compile(r"(\{\||<(?:table|div)\b)|^[ \t]*+\|\}|</(?:table|div)>", re.M)
_CLASSES = re.compile(r"""class\s*=\s*(?:["']([^"']*)|([\w-]+))""")
_FLOATS = re.compile(r"""float\s*[:-]\s*(?:right|left)|align\s*=\s*["']?right""")
_DISAMBIGUATION = re.compile(r"""__DISAMBIG__|id\s*=\s*["']?disambig(?:box)?\b""")
_FIELD_LINE = re.compile(r"(?:\n[ \t]*+\||\|[ \t]*+\n)[^=|{\[]{1,60}+=")
_MIN_FIELDS = 4
_BOX_CLASSES = (
    "ambox dablink hatnote mbox-small messagebox metadata navbox navigation-not-searchable NavFrame noprint rellink "
    "sidebar sistersitebox vertical-navbox"
)
is_blank = re.compile(rf"{_BLANK}(?:</(?:div|center)>{_BLANK})*+").fullmatch


class Boxes:
    def __init__(self, settings: TemplateSettings) -> None:
        self.hidden_classes = frozenset([*settings.box_classes, *_BOX_CLASSES.split()])
        self._infobox_classes = tuple(settings.infobox_classes)

    def role_of(self, markup: str) -> TemplateRole | None:
        """The role of markup that is one box and nothing else."""
        for opening in (_FIRST_OPENING.match(markup), _OPENING.match(markup)):
            if opening and (found := _CLASSES.search(opening[1])):
                classes = (found[1] or found[2] or "").replace(marks.NOTHING, " ").split()
                is_infobox = any(name.startswith(self._infobox_classes) for name in classes)
                if (is_infobox or self.hidden_classes.intersection(classes)) and _is_all(markup, opening.start(1)):
                    return TemplateRole.INFOBOX if is_infobox else TemplateRole.SILENT
        return None


def marks_disambiguation(definition: str) -> bool:
    """Only outside any condition, so the caller gives the plain text of the definition."""
    return bool(_DISAMBIGUATION.search(definition))


def is_floating_box(markup: str) -> bool:
    openings = (_FIRST_OPENING.match(markup), _OPENING.match(markup))
    return any(found and _FLOATS.search(found[1]) and _is_all(markup, found.start(1)) for found in openings)


def is_form(call: str) -> bool:
    """Whether a call is written as infoboxes are, with a named value on each line."""
    return call.count("\n") >= _MIN_FIELDS - 1 and len(_FIELD_LINE.findall(call)) >= _MIN_FIELDS - 1


def _is_all(markup: str, start: int) -> bool:
    """Whether nothing shows after the end of the element that opens at `start`."""
    depth = 0
    for edge in _EDGE.finditer(markup, start):
        depth += 1 if edge[1] else -1
        if not depth:
            return bool(is_blank(markup, edge.end()))
    return False
