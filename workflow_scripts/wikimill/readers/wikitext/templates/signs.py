"""Describe a call by its signs, which `evidence.py` compares with those of earlier calls.

A sign is the name of an argument that has words, or a value that is a *keyword*: one that the module's source, or the
wikitext of the piece, spells out and may therefore treat in a way of its own.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from wikimill.readers.wikitext.templates.boxes import Boxes
from wikimill.readers.wikitext.templates.evidence import VALUE_SIGN, Verdict
from wikimill.readers.wikitext.templates.frames import Frame, PageRun

_MAX_KEYWORD = 60
_CACHED_MODULES = 500
_LUA_COMMENT = re.compile(r"--\[(=*)\[.*?\]\1\]|^\s*+--[^\n]*+", re.S | re.M)
_KEYWORD = re.compile(
    rf"""(?<=["'])([^"'\n]{{1,{_MAX_KEYWORD}}}+)(?=["'])|\b(\w++)(?= *+=(?!=))|(?:\[|[=~]= *+)([0-9]++)"""
)
# A module with more than so many words is a table of data, whose values are looked up and not compared.
_MOST_KEYWORDS = 1_000
# With more numbers than this, a module has a list of such things as volumes, in which one number is like another.
_MOST_NUMBERS, _ANY_NUMBER = 30, " a number"
_KEY = re.compile(r"""(?:\[|[=~]=) *+(?:["']([^"'\n]++)["']|([0-9]++))|\b(\w++)(?= *+=(?!=))""")
_WIKITEXT_KEYWORD = re.compile(r"[|:]([^|=:{}]++)(?=[=|])")
_UNDESCRIBED = VALUE_SIGN * 2 + "page without a description"


class Signs:
    def __init__(self, boxes: Boxes, module_text: Callable[[str], str | None]) -> None:
        self._boxes, self._module_text = boxes, module_text
        self.keywords_of_page = lru_cache(_CACHED_MODULES)(self._read_keywords)

    def of_call(self, verdict: Verdict, readers: Sequence[Frame], run: PageRun) -> tuple[set[str], str]:
        """Return a call's signs, and the residue of those of its arguments that are nothing but furniture."""
        signs, passed_on = signs_of_page(verdict, run), ""
        for frame in readers:
            if not (plan := frame.plan):
                passed_on += self._add_signs(signs, verdict, frame, frame.arguments)
                continue
            # The arguments that a definition spells out give the same signs until the verdict learns something.
            if plan.fixed_signs[0] != (knowledge := verdict.knowledge()):
                fixed: set[str] = set()
                furniture = self._add_signs(fixed, verdict, frame, [n for n in plan.arguments if n not in plan.pending])
                plan.fixed_signs = knowledge, fixed, furniture
            signs |= plan.fixed_signs[1]
            passed_on += plan.fixed_signs[2] + self._add_signs(signs, verdict, frame, plan.pending)
        return signs, passed_on

    def _add_signs(self, signs: set[str], verdict: Verdict, frame: Frame, names: Iterable[str]) -> str:
        passed_on, arguments = "", frame.arguments
        familiar, keywords, switches = verdict.familiar, verdict.keywords, verdict.switches
        for name in names:
            if not (value := arguments[name]):
                continue
            # The rows of a box are numbered, and one is like another.
            stem = name.rstrip("0123456789") or name
            if stem not in familiar:
                value = frame.shown(name) or ""
                # An argument that is only furniture does not show what the module does with words.
                if value and (residue := self._boxes.residue(value.strip())) is not None:
                    passed_on += residue
                    continue
            elif not isinstance(value, str):
                if stem not in switches:
                    signs.add(stem)
                    continue
                value = frame.shown(name) or ""
            if value := value.strip():
                signs.add(stem)
                word = value.lower() if stem == name and len(value) <= _MAX_KEYWORD else ""
                if word.isdigit() and word not in keywords:
                    word = _ANY_NUMBER
                if word and word in keywords:
                    signs.add(("" if name.isdigit() else name) + VALUE_SIGN + word)
                    switches.add(name)
                elif name in switches and not name.isdigit():
                    signs.add(name + VALUE_SIGN)  # Its other values may do something else again.
        return passed_on

    def _read_keywords(self, title: str) -> frozenset[str]:
        """A page's own name counts too, since an argument may have chosen the page."""
        source = _LUA_COMMENT.sub("", self._module_text(title) or "")
        if len(found := _KEYWORD.findall(source)) > _MOST_KEYWORDS:
            found = _KEY.findall(source)
        words = {word.strip().lower() for word in (title, title.partition(":")[2], *map("".join, found))}
        numbers = set(filter(str.isdigit, words))
        return frozenset(words if len(numbers) <= _MOST_NUMBERS else words - numbers | {_ANY_NUMBER})


def signs_of_page(verdict: Verdict, run: PageRun) -> set[str]:
    page = run.context.page
    signs = set() if page.short_description else {_UNDESCRIBED}
    return signs | {VALUE_SIGN + page.title} if page.title.lower() in verdict.keywords else signs


def keywords_of_wikitext(wikitext: str) -> set[str]:
    return {word.strip().lower() for word in _WIKITEXT_KEYWORD.findall(wikitext)}
