"""Show modules the reader's marks as MediaWiki's strip markers, which they know to leave alone.

A module never sees a mark and cannot write one, so it cannot break the passes that follow.
"""

import re
import unicodedata

from wikimill.model import marks
from wikimill.readers.wikitext.templates.frames import UNKNOWN

has_marks = re.compile(r"[\x00-\x08\x0e-\x1f]").search
# Each group is named for the tag whose marker it gets.
_MARKED = re.compile(
    rf"(?P<nowiki>{marks.NOTHING}(?:[^\x00-\x1f\[\]{{}}|<>'=*#:;!_~&-]*+&#?\w++;)++"
    rf"[^\x00-\x1f\[\]{{}}|<>'=*#:;!_~&-]*+{marks.NOTHING})"
    rf"|(?P<ref>{marks.FOOTNOTE}[{marks.FOOTNOTE_DIGITS}]*+{marks.NOTHING}?|{marks.NOTHING})"
    rf"|(?P<math>{marks.FORMULA}[^{marks.FORMULA}]*+{marks.FORMULA})"
    rf"|(?P<syntaxhighlight>{marks.CODE}[^{marks.CODE}]*+{marks.CODE})"
    rf"|(?P<item>{marks.NOTE}[0-9]*+{marks.NOTE_END}{marks.HOLE}?|{marks.TAG}[^{marks.TAG_END}]*+{marks.TAG_END}"
    r"|[\x00-\x08\x0e-\x1f])"
)
_MARKER = re.compile(r"""\x7f[^\x7f]{0,30}?UNIQ--([a-z]++)-([0-9A-F]{8})-QINU[^\x7f]{0,30}+\x7f""", re.I)
_ESCAPED = re.compile(r"&#([0-9]{2,3});")
_ON_EVERY_PAGE = [marks.NOTHING, UNKNOWN]


class Markers:
    """The strip markers of one page."""

    def __init__(self) -> None:
        self._texts = list(_ON_EVERY_PAGE)

    def __len__(self) -> int:
        return len(self._texts)

    def marker(self, tag: str, text: str) -> str:
        if text in _ON_EVERY_PAGE:
            number = _ON_EVERY_PAGE.index(text)
        else:
            number = len(self._texts)
            self._texts.append(text)
        return f"\x7f'\"`UNIQ--{tag}-{number:08X}-QINU`\"'\x7f"

    def hide(self, text: str) -> str:
        if text.isprintable() or not has_marks(text):
            return text
        return _MARKED.sub(lambda found: self.marker(found.lastgroup or "", found[0]), text)

    def _text(self, marker: re.Match[str]) -> str:
        number = int(marker[2], 16)
        return self._texts[number] if number < len(self._texts) else ""

    def restore(self, text: str) -> str:
        """Turn what a module wrote back into wikitext."""
        if text.isascii() and text.isprintable():
            return text
        text = unicodedata.normalize("NFC", marks.remove(text))
        return _MARKER.sub(self._text, text).replace("\x7f", "") if "\x7f" in text else text

    def without_nowiki(self, text: str) -> str:
        """Return the text with the content of each <nowiki> in place of its marker."""

        def content(marker: re.Match[str]) -> str:
            hidden = self._text(marker)
            if marker[1] != "nowiki" and hidden != marks.NOTHING:
                return marker[0]
            return _ESCAPED.sub(lambda escaped: chr(int(escaped[1])), hidden.strip(marks.NOTHING))

        return _MARKER.sub(content, text)
