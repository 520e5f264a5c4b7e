"""Reads and says the figures of sums and conversions, without losing a digit."""

import math
import re
from fractions import Fraction

from .base import Reading

LARGEST = 10**15

_SCALES = (100, 1000, 10**6)
_MOST_PLACES = 6


def take_figures(said: Reading) -> dict[int, Fraction]:
    """Take every number, and return each by its position."""
    found: dict[int, Fraction] = {}
    for spot in said.left:
        if spot not in said.taken and said.tokens[spot].value is not None:
            end, found[spot] = _figure_at(said, spot)
            said.taken.update(range(spot, end))
    return found


def say_result(said: Reading, question: str, result: Fraction, unit: str = "") -> str:
    """Return a question with its result, and say so if that is rounded."""
    is_exact = (result * 10**_MOST_PLACES).denominator == 1 and not unit
    places = _MOST_PLACES if is_exact else max(2, 2 - math.floor(math.log10(abs(result) or 1)))
    figure = f"{said.say.number(float(result), places)} {unit}".strip()
    noise = 1e-9 if unit else 1e-15  # The converters work in floating point.
    is_rounded = not math.isclose(round(float(result), places), result, rel_tol=noise)
    return said.say("about" if is_rounded else "equals", question=question, result=figure)


def _figure_at(said: Reading, spot: int) -> tuple[int, Fraction]:
    tokens, language = said.free, said.language
    token, end = tokens[spot], spot + 1
    # To a dimmer 3.142 is a thousand and more; in a sum the language's decimal mark decides.
    digits = said.text[token.start : token.end].replace(said.say("decimal_mark"), "_")
    is_decimal = re.fullmatch(r"-?\d{1,15}_\d{1,15}", digits)
    value = Fraction(digits.replace("_", ".") if is_decimal else str(token.value))
    if point := language.words["point"].at(tokens, end):
        spot, decimals = point[0], ""
        while spot < len(tokens) and (digit := tokens[spot].value) is not None:
            spot, decimals = spot + 1, f"{decimals}{abs(digit):.0f}"
        if decimals:
            end, value = spot, Fraction(f"{float(value):.0f}.{decimals}")
    joint = language.words["and"].at(tokens, end)
    article = joint and language.words["one"].at(tokens, joint[0])
    if joint and (share := language.fractions.at(tokens, (article or joint)[0])):
        end, value = share[0], value + Fraction(share[1]).limit_denominator(10)
    scale = tokens[end] if end < len(tokens) else None
    if scale and scale.value in _SCALES and scale.word.isalpha():
        end, value = end + 1, value * int(scale.value)
    return end, value
