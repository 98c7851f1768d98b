"""Write raised and lowered text so that it never fuses with what it follows: 10²³, CO₂, e^(iπ), but 2nd and Mme.

Digits and signs become Unicode's small forms. Other text goes in brackets after ^ or _, unless it is already set apart
from its neighbours or is the ending of an ordinal or an abbreviation.
"""

import re
from collections.abc import Iterable

from wikimill.model import marks

_SIGNS = "0123456789+-−–=()"
_SMALL = {
    marks.RAISED: str.maketrans(_SIGNS, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾"),
    marks.LOWERED: str.maketrans(_SIGNS, "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎"),
}
_OPERATOR = {marks.RAISED: "^", marks.LOWERED: "_"}
_END_OF = {marks.RAISED: marks.RAISED_END, marks.LOWERED: marks.LOWERED_END}
_EDGE = re.compile(f"([{marks.RAISED}{marks.RAISED_END}{marks.LOWERED}{marks.LOWERED_END}])")
# Such a break only stacks raised text over lowered text, as in the symbol of an isotope.
_STACKED = marks.RAISED_END + marks.BREAK + marks.LOWERED
# Some templates raise the opening bracket of a mark apart from the rest.
_LONE_BRACKET = f"{marks.RAISED}[{marks.RAISED_END}{marks.RAISED}"
_BREAKS = f"{marks.BLOCK}{marks.BREAK}\n\t"
_UNSEEN = {code: " " if chr(code) in _BREAKS else None for code in range(32)}
_PADDING = "".join(map(chr, range(33))) + "\xa0"
_LEADING_NUMBER = re.compile(r"[-−+]?[0-9]++")
_WORD_AT_END = re.compile(r"[^\W_]*+")  # This is matched against reversed text.
_COUNTED = re.compile(r".*\d|[IVXLC]+|[ivxlc]{2,}")
_ENCLOSED = re.compile(r"\([^()]*+\)")
_NEAR = 24  # So many characters on either side are looked at.
_MAX_DEPTH = 8


class RaisedText:
    def __init__(self, ordinal_endings: Iterable[str] = (), abbreviations: Iterable[str] = ()) -> None:
        self._ordinal_endings = frozenset(ordinal_endings)
        self._abbreviations = frozenset(abbreviations)

    def write(self, marked: str) -> str:
        """Rewrite the text between the marks. In the result, marks come in pairs of the same switch and never nest."""
        marked = marked.replace(_STACKED, marks.RAISED_END + marks.LOWERED).replace(_LONE_BRACKET, marks.RAISED + "[")
        pieces = _EDGE.split(marked)
        parts = [pieces[0]]
        # Each open mark comes with the index in `parts` at which its content begins.
        opened: list[tuple[str, int]] = []

        def abandon() -> None:
            """Close the open elements. One that is never closed, as in km<sup>2<sup>, holds only its first number."""
            for mark, start in opened:
                if number := _LEADING_NUMBER.match(parts[start]):
                    parts[start] = mark + number[0].translate(_SMALL[mark]) + mark + parts[start][number.end() :]
            opened.clear()

        for edge, text in zip(pieces[1::2], pieces[2::2], strict=True):
            if edge in _END_OF and len(opened) < _MAX_DEPTH:
                opened.append((edge, len(parts)))
            elif opened and edge == _END_OF[opened[-1][0]]:
                mark, start = opened.pop()
                before = "".join(part[-_NEAR:] for part in parts[max(start - 3, 0) : start])
                shown = self._shown(mark, "".join(parts[start:]).replace(mark, ""), before, text[:_NEAR])
                parts[start:] = [mark + shown + mark]
            parts.append(text)
            if opened and marks.BLOCK in text:
                abandon()
        abandon()
        return "".join(parts)

    def _shown(self, mark: str, content: str, before: str, after: str) -> str:
        seen = content.translate(_UNSEEN).strip()
        if not seen.strip(_SIGNS + " "):
            return content.translate(_SMALL[mark])
        if marks.FORMULA not in content and (seen[0] + seen[-1] == "[]" or not any(map(str.isalnum, seen))):
            return content  # [4] and † are set apart already.
        before = before.translate(_UNSEEN)
        if not before[-1:].strip() and not after.translate(_UNSEEN)[:1].isalnum():
            return content  # It stands alone, as small print does.
        if mark == marks.RAISED and marks.ITALIC not in content and self._ends_word(before, seen):
            return content
        start, end = len(content) - len(content.lstrip(_PADDING)), len(content.rstrip(_PADDING))
        inner = content[start:end] if _ENCLOSED.fullmatch(seen) else f"({content[start:end]})"
        if marks.FORMULA in content or marks.LINK in content:  # The brackets must stay outside a formula or a link.
            start, end, inner = 0, len(content), f"({content})"
        return content[:start] + _OPERATOR[mark] + inner + content[end:]

    def _ends_word(self, before: str, raised: str) -> bool:
        """Tell whether the raised text is the ending of an ordinal or an abbreviation."""
        ending = raised.strip(".,-")
        stem = _WORD_AT_END.match(before.removesuffix(".")[::-1])[0][::-1]  # type: ignore[index]
        if not stem or not ending.isalpha():
            return False
        if stem + ending in self._abbreviations:
            return True
        is_word = ending.islower() and len(ending) > 1
        if ending.lower() in self._ordinal_endings:
            return is_word or bool(_COUNTED.fullmatch(stem))
        # If the language lists no endings, any word counts, and so does a letter that is unlikely to be a variable.
        if stem[-1].isdigit():
            return not self._ordinal_endings and (is_word or ending in "eo" or ending > "\u03ff")
        if _COUNTED.fullmatch(stem) and not self._ordinal_endings and ending == "e":
            return True
        # This accepts Mme and Cie, but not Rⁿ or a product of variables.
        return is_word and stem[0].isupper() and (ending.isascii() or ending[0] > "\u03ff" or ending[-1] == "e")
