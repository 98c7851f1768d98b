"""Numbers in the wiki's own notation."""

import re

from wikimill.readers.wikitext.templates.frames import PageRun
from wikimill.readers.wikitext.templates.functions.strings import integer, outside_marks
from wikimill.readers.wikitext.templates.functions.times import roman

_SPACED = re.compile(r"(?<=[0-9])[ \xa0\u202f](?=[0-9]{3}(?![0-9]))")
_DOTTED = re.compile(r"-?[0-9]{1,3}(?:\.[0-9]{3})+(?:,[0-9]+)?")


def number(values: dict[str, str], run: PageRun) -> str:
    """With `comma=decimal`, a comma in the input is a decimal one; with `point=thousands`, 1.000 is a thousand."""
    text = _SPACED.sub("", values.get("1", ""))
    if values.get("point") == "thousands" and _DOTTED.fullmatch(text):
        text = text.replace(".", "")
    text = text.replace(",", "." if values.get("comma") == "decimal" else "")
    return outside_marks(run.language.format_number, text)


def roman_numeral(values: dict[str, str], run: PageRun) -> str:
    text = values.get("1", "")
    return roman(integer(text)) if text.isdecimal() else text
