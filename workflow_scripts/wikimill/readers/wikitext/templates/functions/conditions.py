"""Parser functions that choose a branch, and expand only that one."""

import re
from collections.abc import Callable, Sequence

from wikimill.model import marks
from wikimill.readers.wikitext.escaping import unescape
from wikimill.readers.wikitext.templates.frames import (
    OTHER_PAGES,
    STEP,
    UNKNOWN,
    CallPart,
    Frame,
    Function,
    Parts,
    error,
)
from wikimill.readers.wikitext.templates.functions.expressions import ExpressionError, calculate, show

_is_number = re.compile(r"[-+]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?").fullmatch
_has_error = re.compile(r'<(?:strong|span|p|div)\s[^<>]{0,200}?class="(?:[^"<>]{0,200}\s)?error[\s"]').search
_BAD_EXPRESSION = error("Expression error")
# It takes the texts of all the branches that a test might choose, and returns what they have in common.
Common = Callable[[Sequence[str]], str]

_WITHOUT_UNSEEN = str.maketrans("", "", marks.UNSEEN)


def _branch(frame: Frame, parts: Sequence[CallPart], index: int) -> str:
    return parts[index].text(frame) if index < len(parts) else ""


def _comparable(text: str) -> str | float:
    text = unescape(text)
    return float(text) if _is_number(text) else text


def if_(frame: Frame, test: str, parts: Sequence[CallPart]) -> str:
    index = 0 if test else 1  # This is `_branch` written out, since no function is called as often.
    if index >= len(parts):
        return ""
    return part.text(frame) if (part := parts[index]).key else part.value(frame).strip()


def undecided(common: Common, frame: Frame, parts: Sequence[CallPart]) -> str:
    """Return what both branches give. A test with no answer does not matter if it only adds a category."""
    return common([_branch(frame, parts, 1), _branch(frame, parts, 0)])


def ifeq(common: Common, frame: Frame, left: str, parts: Sequence[CallPart]) -> str:
    right = _branch(frame, parts, 0)
    if UNKNOWN in right:
        return undecided(common, frame, parts[1:])
    return _branch(frame, parts, 1 if left == right or _comparable(left) == _comparable(right) else 2)


def iferror(frame: Frame, test: str, parts: Sequence[CallPart]) -> str:
    if _has_error(test):
        return _branch(frame, parts, 0)
    return _branch(frame, parts, 1) if len(parts) > 1 else test


def _calculate(frame: Frame, expression: str) -> float | None:
    frame.run.work += len(expression) * STEP // 10
    if frame.run.work > frame.run.allowed_work:
        return None  # The caller reports the limit.
    return calculate(expression.translate(_WITHOUT_UNSEEN))


def expr(frame: Frame, expression: str, parts: Sequence[CallPart]) -> str:
    try:
        value = _calculate(frame, expression)
    except ExpressionError:
        return UNKNOWN if marks.HOLE in expression else _BAD_EXPRESSION
    return "" if value is None else show(value)


def ifexpr(frame: Frame, expression: str, parts: Sequence[CallPart]) -> str:
    try:
        value = _calculate(frame, expression)
    except ExpressionError:
        return UNKNOWN if marks.HOLE in expression else _BAD_EXPRESSION
    return _branch(frame, parts, 0 if value else 1)


def ifexist(common: Common, frame: Frame, title: str, parts: Sequence[CallPart]) -> str:
    site, titles = frame.run.site, frame.run.titles
    namespace, name = site.split_title(unescape(title).partition("#")[0])
    exists = bool(name) and (titles.exists(namespace, name) if titles else False)
    if exists is not None:
        return _branch(frame, parts, 0 if exists else 1)
    if UNKNOWN in (text := undecided(common, frame, parts)):
        frame.run.unknown(OTHER_PAGES)
    return text


def switch(defaults: frozenset[str], frame: Frame, test: str, parts: Sequence[CallPart]) -> str:
    """`defaults` are the spellings of #default."""
    wanted = _comparable(test)
    is_plain = isinstance(wanted, str)
    default = None
    matched = default_follows = False
    for part in parts:
        key, value = part.key, part.value
        case = (key or value)(frame).strip()
        if case in (test, wanted) or ((not is_plain or "&" in case) and _comparable(case) == wanted):
            matched = True
        elif case in defaults:
            default_follows = True
        if key and matched:
            return value(frame).strip()
        if key and default_follows:
            default, default_follows = value, False
    if parts and parts[-1].key is None:
        return case
    return default(frame).strip() if default else ""


def with_table_of_cases(switch: Function, parts: Parts) -> Function:
    """Return a #switch that looks up the cases that are plain text, and tries them in turn only for other tests."""
    table: dict[str | float, CallPart] = {}
    waiting: list[str] = []
    for part in parts:
        if (case := part.fixed_key if part.key else part.fixed_value) is None:
            break
        waiting.append(case.strip())
        if part.key:
            for each in waiting:
                table.setdefault(_comparable(each), part)
            waiting.clear()

    def look_up(frame: Frame, test: str, parts: Parts) -> str:
        chosen = table.get(_comparable(test))
        return chosen.value(frame).strip() if chosen else switch(frame, test, parts)

    return look_up
