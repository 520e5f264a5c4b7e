"""Arithmetic and percentages."""

import math
from collections.abc import Callable, Mapping
from fractions import Fraction

from ...meaning import Request
from ...plan import Unmet, answer
from ...situation import Situation
from ..table import Results, intent
from .results import LARGEST, equation

_FINEST = 10**300  # What floating point still tells from zero.
_HIGHEST_POWER = 64
_OPERATIONS = {"plus": "plus", "minus": "minus", "product": "times", "over": "over"}
# How tightly each operation binds, and what it does.
_BINARY: Mapping[str, tuple[int, Callable[[Fraction, Fraction], Fraction]]] = {
    "plus": (1, lambda a, b: a + b),
    "minus": (1, lambda a, b: a - b),
    "times": (2, lambda a, b: a * b),
    "over": (2, lambda a, b: a / b),
    "/": (3, lambda a, b: a / b),  # The stroke of a fraction.
    "of": (3, lambda a, b: a * b),
    "off": (3, lambda a, b: (1 - a) * b),
    "power": (4, lambda a, b: _power(a, b)),
}
_POWERS = {"squared": 2, "cubed": 3}
_BEFORE: Mapping[str, Callable[[Fraction], Fraction]] = {
    "root": lambda a: Fraction(math.sqrt(a)),
    "double": lambda a: a * 2,
    "half": lambda a: a / 2,
    "third": lambda a: a / 3,
    "quarter": lambda a: a / 4,
    "minus": lambda a: -a,
}

type Item = Fraction | str


@intent("sum", tool="Does exact arithmetic, given as the text", slots="text", is_read_only=True)
def calculate(request: Request, situation: Situation) -> Results:
    """Work a sum out exactly, and say it back with its result."""
    say, items = situation.say, _items(request)
    try:
        result = _Sum(items).value()
    except ZeroDivisionError:
        raise Unmet("by_zero") from None
    except OverflowError:
        raise Unmet("too_large") from None
    except ValueError:
        raise Unmet("no_result") from None
    except LookupError:
        raise Unmet("cannot_tell") from None
    words = (say.word("sums", i) if isinstance(i, str) else say.number(float(i), 10) for i in items)
    yield answer(request, equation(" ".join(words), result, say))


def _items(request: Request) -> list[Item]:
    """Return the figures and the operations in the order of a written sum."""
    figures = [value.figure for value in request.values if value.figure is not None]
    if request.form in _OPERATIONS and len(figures) == len(request.values) > 1:
        ordered = figures[::-1] if request.form == "minus" else figures
        items: list[Item] = [i for figure in ordered for i in (_OPERATIONS[request.form], figure)]
        return items[1:]
    return list(request.expression) if len(request.expression) > 1 else []


class _Sum:
    """Reads items by the usual order of operations. One that is no sum raises LookupError."""

    def __init__(self, items: list[Item]) -> None:
        self._items = items[::-1]

    def value(self) -> Fraction:
        result, _ = self._expression(0)
        if self._items:
            raise LookupError
        return result

    def _expression(self, binding: int) -> tuple[Fraction, bool]:
        left, is_share = self._operand()
        while self._items and (name := str(self._items[-1])) in _BINARY:
            strength, operate = _BINARY[name]
            if strength <= binding:
                break
            self._items.pop()
            right, is_part = self._expression(strength - (name == "power"))
            # "80 plus 15 percent" adds that share of 80.
            left = _bounded(operate(left, right * left if is_part and strength == 1 else right))
            is_share = False
        return left, is_share

    def _operand(self) -> tuple[Fraction, bool]:
        item = self._items.pop()
        if isinstance(item, Fraction):
            value = _bounded(item)
        elif item == "(":
            value, _ = self._expression(0)
            if self._items.pop() != ")":
                raise LookupError
        else:
            value = _BEFORE[item](self._operand()[0])
        if self._items and (after := self._items[-1]) in ("percent", "percent_of", "percent_off"):
            self._items[-1:] = [] if after == "percent" else [str(after).partition("_")[2]]
            return value / 100, True
        if self._items and self._items[-1] in _POWERS:
            value = _bounded(value ** _POWERS[str(self._items.pop())])
        return value, False


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if abs(exponent) > _HIGHEST_POWER:
        raise OverflowError
    return (
        base ** int(exponent) if exponent.denominator == 1 else Fraction(math.pow(base, exponent))
    )


def _bounded(value: Fraction) -> Fraction:
    if abs(value) >= LARGEST or value.denominator >= _FINEST:
        raise OverflowError
    return value
