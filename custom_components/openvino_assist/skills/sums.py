"""Arithmetic and percentages."""

import math
import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import override

from ..agent.skill import Errand
from .base import BaseSkill, Reading
from .figures import LARGEST, say_result, take_figures

_FINEST = 10**300  # What floating point still tells from zero.
_HIGHEST_POWER = 64
_SIGNS = {"+": "plus", "-": "minus", "−": "minus", "*": "times", "×": "times", "/": "over"}
_SIGNS |= {"÷": "over", "^": "power", "(": "(", ")": ")"}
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


class Sums(BaseSkill):
    """Works a sum out exactly, and says it back with its result."""

    key = "sums"
    description = "Exact arithmetic and percentages"
    is_read_only = True
    refines = ("chat", "check")

    @override
    def understand(self, said: Reading) -> Errand | None:
        items = _items(said)
        if len(items) < 2 or not set(items) - {"percent", "(", ")"} - _numbers(items):
            return None
        if items[0] == "minus" and len(items) == 2:
            return None
        try:
            result = _Sum(items).value()
        except ZeroDivisionError:
            return said.refuse("by_zero")
        except OverflowError:
            return said.refuse("too_large")
        except ValueError:
            return said.refuse("no_result")
        except LookupError:
            return None
        words = (_spoken(said, item) for item in items)
        return Errand(say_result(said, " ".join(words), result))


def _spoken(said: Reading, item: Item) -> str:
    if isinstance(item, Fraction):
        return said.say.number(float(item), 10)
    return item if item == "/" else said.say(item)


def _numbers(items: list[Item]) -> set[Item]:
    return {item for item in items if isinstance(item, Fraction)}


def _items(said: Reading) -> list[Item]:
    """Take the figures and the operations, and return them in the order of a written sum."""
    found: list[tuple[int, Item]] = []
    for start, end, operation in said.words["operations"].spans(said.free):
        found.append((said.tokens[start].start, operation))
        said.taken.update(range(start, end))
    if not (figures := take_figures(said)):
        return []
    # Beside a division in words, a stroke makes a fraction: "1/2 divided by 1/4".
    signs = _SIGNS | {"/": "/"} if any(item == "over" for _, item in found) else _SIGNS
    found += [(said.tokens[spot].start, figure) for spot, figure in figures.items()]
    for sign in re.finditer(r"(?<![^\W\d])[-−](?![^\W\d])|[+*×/÷^()]", said.text):
        if not any(token.start <= sign.start() < token.end for token in said.tokens):
            found.append((sign.start(), signs[sign[0]]))
    items = [item for _, item in sorted(found, key=lambda pair: pair[0])]
    # "Add 3 and 4", "take 3 from 4": the verb comes first, and a small word stands for it.
    if (verb := said.take_first(said.words["verbs"])) and said.take(said.words["joints"]):
        if set(items) == _numbers(items) and len(items) > 1:
            ordered = items[::-1] if verb == "minus" else items
            return [part for item in ordered for part in (verb, item)][1:]
        return []
    return items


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
