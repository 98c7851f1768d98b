"""The visible text of a short piece of expanded wikitext, such as a citation's title."""

import re

from wikimill.model import marks
from wikimill.readers.wikitext.escaping import unescape

_has_markup = re.compile(r"[\x00-\x1f\[<&]|''").search
_MARKUP = re.compile(
    r"\[\[(?:[^\[\]|]*+\|)?|\]\]|\[(?:https?:)?//[^\s\[\]]*+ *+([^\[\]]*+)\]|</?[a-zA-Z][^<>]*+>|''+"
    rf"|{marks.NOTE}[0-9]*+|{marks.TAG}[^{marks.TAG}{marks.TAG_END}]*+|[\x00-\x08\x0e-\x1f]"
)


def visible(wikitext: str) -> str:
    if not _has_markup(wikitext):
        return wikitext.strip()
    return " ".join(unescape("".join(filter(None, _MARKUP.split(wikitext)))).split())
