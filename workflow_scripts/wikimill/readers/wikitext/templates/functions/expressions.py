"""The arithmetic of #expr, by operator precedence."""

import math
import operator
import re
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Context, Decimal

_TOKEN = re.compile(r"[0-9.]+|[a-z]+|<=|>=|<>|!=|\S")
_LEADING_NUMBER = re.compile(r"[0-9]*\.?[0-9]*")
_MAX_STACK = 100
_WIDE = Context(prec=700)


class ExpressionError(ValueError):
    pass


def round_half_up(number: float, digits: float) -> float:
    """Round as PHP does, by the number as it prints, so that 1.005 goes up."""
    step = Decimal(1).scaleb(-max(min(int(digits), 300), -300))
    return float(Decimal(f"{number:.15g}").quantize(step, ROUND_HALF_UP, _WIDE))


_PREFIX: dict[str, tuple[int, Callable[..., float]]] = {
    "-": (10, operator.neg),
    "+": (10, operator.pos),
    "not": (9, operator.not_),
    "ln": (9, math.log),
    "abs": (9, abs),
    **{name: (9, getattr(math, name)) for name in "sin cos tan asin acos atan exp floor trunc ceil sqrt".split()},  # noqa: SIM905
}
_INFIX: dict[str, tuple[int, Callable[..., float]]] = {
    "e": (10, lambda left, right: left * math.pow(10, right)),
    "^": (8, math.pow),
    "*": (7, operator.mul),
    "/": (7, operator.truediv),
    "div": (7, operator.truediv),
    "mod": (7, lambda left, right: math.fmod(int(left), int(right))),
    "fmod": (7, math.fmod),
    "+": (6, operator.add),
    "-": (6, operator.sub),
    "round": (5, round_half_up),
    "=": (4, operator.eq),
    "<>": (4, operator.ne),
    "!=": (4, operator.ne),
    "<": (4, operator.lt),
    ">": (4, operator.gt),
    "<=": (4, operator.le),
    ">=": (4, operator.ge),
    "and": (3, lambda left, right: bool(left and right)),
    "or": (2, lambda left, right: bool(left or right)),
}
_CONSTANTS = {"e": math.e, "pi": math.pi}
_BRACKET = (-1, abs, 0)


def calculate(expression: str) -> float | None:
    """Return the value of an expression, or None if it is blank."""
    for written, sign in (("&lt;", "<"), ("&gt;", ">"), ("&minus;", "-"), ("−", "-")):
        expression = expression.replace(written, sign)
    tokens = _TOKEN.findall(expression.lower())
    try:
        return _calculate(tokens) if tokens else None
    except (ArithmeticError, ValueError, LookupError):
        raise ExpressionError from None


def _calculate(tokens: list[str]) -> float:
    values: list[float] = []
    # Each has its precedence, its operation and its number of operands.
    pending: list[tuple[int, Callable[..., float], int]] = []

    def reduce(precedence: int) -> None:
        while pending and pending[-1][0] >= precedence:
            _, operation, count = pending.pop()
            values[-count:] = [float(operation(*values[-count:]))]

    wants_operand = True
    for token in tokens:
        if len(pending) > _MAX_STACK:
            raise ExpressionError
        if not wants_operand and token == ")":
            reduce(0)
            pending.pop()
        elif not wants_operand:
            reduce(_INFIX[token][0])
            pending.append((*_INFIX[token], 2))
            wants_operand = True
        elif token == "(":
            pending.append(_BRACKET)
        elif token in _PREFIX:
            pending.append((*_PREFIX[token], 1))
        else:
            number = _LEADING_NUMBER.findall(token)[0]
            values.append(float("0" + number) if number else _CONSTANTS[token])
            wants_operand = False
    if wants_operand:
        raise ExpressionError
    reduce(0)
    if pending:
        raise ExpressionError
    return values[0]


def show(number: float) -> str:
    """Write a number as PHP prints it."""
    mantissa, has_exponent, exponent = f"{number:.14G}".partition("E")
    if not has_exponent:
        return mantissa
    return f"{mantissa if '.' in mantissa else mantissa + '.0'}E{int(exponent):+d}"
