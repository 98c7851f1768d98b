"""The visible text of a short piece of expanded wikitext, such as a citation's title."""

import re

from wikimill.model import marks
from wikimill.readers.wikitext.escaping import unescape

_has_markup = re.compile(r"[\x00-\x1f\[<&]|''").search
_WEB_LINK = re.compile(r"\[(?:https?:|ftp:)?//[^\s\[\]]*+ *+((?:[^\[\]]|\[\[[^\[\]]*+\]\])*+)\]")
_MARKUP = re.compile(
    r"\[\[(?:[^\[\]|]*+\|)?|\]\]|</?[a-zA-Z][^<>]*+>|''+"
    rf"|{marks.NOTE}[0-9]*+|{marks.TAG}[^{marks.TAG}{marks.TAG_END}]*+|[\x00-\x08\x0e-\x1f]"
)


def visible(wikitext: str) -> str:
    if not _has_markup(wikitext):
        return wikitext.strip()
    labelled = "".join(_WEB_LINK.split(wikitext)) if "//" in wikitext else wikitext
    return " ".join(unescape(_MARKUP.sub("", labelled)).split())
