"""Keep the words that do not depend on what a dump cannot hold, such as Wikidata, and leave UNKNOWN for the others.

A test on unknown data could go either way, so both of its branches are expanded and compared. Lua cannot be read in
that way. It is run with empty answers and again with supposed ones, and the two results are compared. Nothing of the
second run reaches the page.
"""

import re
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from functools import reduce

from wikimill.model import marks
from wikimill.readers.wikitext.tags import resolve_tags
from wikimill.readers.wikitext.templates.boxes import Boxes
from wikimill.readers.wikitext.templates.frames import MISSING, UNKNOWN, WIKIDATA, Frame, PageRun
from wikimill.readers.wikitext.templates.host import READS_VALUES, SUPPOSITIONS, LuaOutcome
from wikimill.readers.wikitext.templates.plain import visible

_MAX_PHRASE = 200  # A result with more visible characters than this is a block.
_HOLE = re.compile(f"{marks.NOTE}[0-9]++{marks.NOTE_END}{marks.HOLE}")
_MAX_TOKENS = 20_000  # Comparing more would take too long.
# Each of these is one token, and shows no words: a prefixed link such as a picture, a tag, a mark, a space, italics.
_WORDLESS = (
    rf"\[\[[^\[\]|:]++:(?:[^\[\]]|\[\[[^\[\]]*+\]\])*+\]\]|<[^<>]*+>|{marks.TAG}[^{marks.TAG_END}]*+{marks.TAG_END}"
    rf"|{marks.NOTE}[0-9]*+{marks.NOTE_END}|&(?:nbsp|thinsp|#32|#160);|[\s{marks.UNSEEN}]++|''++"
)
_TOKEN = re.compile(rf"{_WORDLESS}|(?:https?:)?//[^\s\[\]]++|\w++|.", re.S)
_is_wordless = re.compile(_WORDLESS).fullmatch
_UNSEEN = re.compile(r"\[\[[^\[\]|:]++:[^\[\]]*+\]\]|^[ \t]*+(?:\{\||\|-).*", re.M)
# A link that leads to an unknown place keeps its label.
_UNKNOWN_LINK = re.compile(
    rf"\[\[:?[^\[\]|{UNKNOWN}]*+{UNKNOWN}[^\[\]|]*+\|([^\[\]]++)\]\]"
    rf"|\[(?:(?:https?:)?//[^\s\[\]{UNKNOWN}]*+)?{UNKNOWN}[^\s\[\]]*+ ++((?:[^\[\]\n]|\[\[[^\[\]]*+\]\])++)\]"
)


class Unknowns:
    def __init__(self, boxes: Boxes) -> None:
        self._boxes = boxes

    def common(self, texts: Sequence[str]) -> str:
        """Return the first text, with UNKNOWN wherever another shows something else."""
        return reduce(self._common, texts)

    def _common(self, text: str, other: str) -> str:
        if text == other:
            return text
        boxes = self._boxes
        text = boxes.without_categories(text, unless=boxes.categories(other).__contains__)
        tokens, others = (_TOKEN.findall(boxes.cut(each).rest) for each in (text, other))
        if len(tokens) + len(others) > _MAX_TOKENS:
            return text if tokens == others else UNKNOWN
        pieces, differs = [], False
        for operation, start, end, other_start, other_end in SequenceMatcher(None, tokens, others).get_opcodes():
            own, theirs = tokens[start:end], others[other_start:other_end]
            if operation != "equal" and not all(map(_is_wordless, own + theirs)):
                # Two signs keep a difference of several words from passing for a part of an address.
                is_phrase = any(token.isspace() for token in own + theirs)
                own, differs = [f"{UNKNOWN} {UNKNOWN}" if is_phrase else UNKNOWN], True
            pieces += own
        return "".join(pieces) if differs else text

    def of_lua(self, frame: Frame, outcome: LuaOutcome, run_again: Callable[[int], LuaOutcome]) -> str:
        """Return the text of an #invoke that has asked for unknown data. `frame` is the call's own."""
        run, text = frame.run, UNKNOWN
        if not outcome.failure and (supposed := _supposed_texts(frame, run_again)):
            text = self.common([outcome.text, *supposed])
            # Real data may pass a filter that the supposed data does not, so agreement alone is not enough.
            if WIKIDATA in outcome.lacks and {text} == set(supposed) and not self._comes_from_arguments(text, frame):
                text = UNKNOWN
        if UNKNOWN in text:
            run.unknown(max(outcome.lacks))
        return text

    def _comes_from_arguments(self, text: str, frame: Frame) -> bool:
        if text.strip() and self._boxes.residue(text) is not None:
            return True  # Furniture has no words to doubt.
        values = [value for each in (frame, frame.parent) if each for value in each.arguments.values()]
        return any(isinstance(value, str) and (word := visible(value)) and word in text for value in values)

    def unless_phrase(self, text: str) -> str:
        """A phrase with a part missing is one hole, but a block is worth keeping with a hole in it."""
        if UNKNOWN not in text or text == UNKNOWN:
            return text
        if not self.shows(UNKNOWN, text):
            return self.replaced(text)
        is_block = "\n" in text.strip() or "<tr" in text or len(visible(text)) > _MAX_PHRASE
        return text if is_block else UNKNOWN

    def shows(self, mark: str, text: str) -> bool:
        """What is not known does no harm in an attribute, the address of a link, a category or furniture."""
        text = _UNSEEN.sub("", _without_unknown_links(self._boxes.cut(text).rest))
        return mark in text and mark in resolve_tags(text, self._boxes.furniture)

    def replaced(self, text: str, replacement: Callable[[], str] = str) -> str:
        for link in self._boxes.category_links(text):
            if UNKNOWN in link[2]:
                text = text.replace(link[0], "")
        return re.sub(f"{UNKNOWN}(?: ?{UNKNOWN})*+", lambda _: replacement(), _without_unknown_links(text))


def holes_as_unknown(text: str, run: PageRun) -> str:
    """Make the holes that inner calls have left in a test unknown again.

    A missing template is not unknown, since MediaWiki shows a link to it.
    """

    def replacement(hole: re.Match[str]) -> str:
        reason = run.context.hole_reasons.get(hole[0], MISSING)
        return hole[0] if reason.startswith(MISSING) else run.unknown(reason)

    return _HOLE.sub(replacement, text)


def _without_unknown_links(text: str) -> str:
    return _UNKNOWN_LINK.sub(lambda link: link[1] or link[2], text)


def _supposed_texts(frame: Frame, run_again: Callable[[int], LuaOutcome]) -> list[str]:
    """Return what a call gives for each shape of supposed data that it takes. Undo what those runs did to the page."""
    run, texts = frame.run, []
    context, page = run.context, run.context.page
    reason, description, footnotes = run.reason, page.short_description, len(context.footnotes or ())
    for outcome in map(run_again, SUPPOSITIONS):
        if not outcome.failure:
            texts.append(outcome.text)
        if READS_VALUES not in outcome.lacks:
            break
    run.reason, page.short_description = reason or run.reason, description
    del (context.footnotes or [])[footnotes:]
    return texts
