"""Control characters that carry structure through a reader's passes, until `finishing` turns them into offsets.

XML cannot hold them, so no dump does; other input goes through `remove` first. `str.strip` leaves them alone.
"""

import re

LINK = "\x01"
LINK_END = "\x02"
EXTERNAL = "\x03"
EXTERNAL_END = "\x04"
# These three come in pairs: the first switches on, the second off.
ITALIC = "\x05"
BOLD = "\x06"
FORMULA = "\x07"
BLOCK = "\x08"
NOTE = "\x0e"  # NOTE, a number and NOTE_END refer to one of the builder's notes.
NOTE_END = "\x0f"
NOTHING = "\x10"  # This shows nothing, yet stops a link trail and keeps a line from being blank.
BREAK = "\x11"  # This is a line break that does not end the line of markup.
HARD_SPACE = "\x12"  # This space is never collapsed.
TAG = "\x13"  # Between wikitext passes, a block-level HTML tag stands between TAG and TAG_END.
TAG_END = "\x14"
HOLE = "\x15"  # This follows the note of an unresolved template, for the pass that tidies brackets.
RAISED = "\x16"
RAISED_END = "\x17"
LOWERED = "\x18"
LOWERED_END = "\x19"
CODE = "\x00"  # A pair of these encloses code within a line.
FOOTNOTE = "\x1b"  # The number of one of the page's notes follows this. See `footnotes.mark`.
FOOTNOTE_DIGITS = "\x1c\x1d\x1e\x1f"
# These come in pairs too. No control character is left for them, so each is a digit that follows no FOOTNOTE.
STRUCK = "\x10\x1c\x10"
DISPLAYED = "\x10\x1d\x10"  # A pair inside a formula says that it stands on a line of its own.
CHEMISTRY = "\x10\x1e\x10"  # A pair inside a formula says that it is written in mhchem.
# All these act as NOTHING does. They are joined for use in character classes.
UNSEEN = NOTHING + CODE + FOOTNOTE + FOOTNOTE_DIGITS

_NOT_TEXT = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff]")


def remove(text: str) -> str:
    return _NOT_TEXT.sub("", text)
