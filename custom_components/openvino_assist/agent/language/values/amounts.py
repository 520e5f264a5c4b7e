"""Figures, ordinals, units, lengths of time, and what a device is to be set to."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from homeassistant.util.color import COLORS

from ..text import scan
from .lexicon import Found, Scanner

_LOWEST_KELVIN = 1000
_LONGEST = 3660 * 86400
_TIME_UNITS = {"1": "s", "60": "min", "3600": "h", "86400": "d", "604800": "w"}
_LEVEL_UNITS = {"%": "percent", "°": "degrees", "°C": "celsius", "°F": "fahrenheit", "K": "kelvin"}


@dataclass(frozen=True)
class Value:
    """A level with the unit that was said, a colour, or a white."""

    level: float | None = None
    unit: str = ""
    color: str = ""
    kelvin: int | None = None


def share_at(scanner: Scanner, spot: int) -> Found[Fraction]:
    """Read "half", "a quarter" or "three quarters"."""
    count = scanner.whole(spot)
    share = scanner.at("fractions", spot + 1 if count else scanner.skip("articles", spot))
    value = Fraction(share[1]) * (count or 1) if share else Fraction(1)
    return (share[0], value) if share and value < 1 else None


def amount_at(scanner: Scanner, spot: int) -> Found[Fraction]:
    """Read a share, or a number with its "and a half"."""
    return next(_amounts(scanner, spot, with_articles=False), None)


def ordinal_at(scanner: Scanner, spot: int) -> Found[int]:
    """Read "5th", "fifth" or "twenty-fifth"."""
    if scanner.word(spot)[:1].isdigit() and not scanner.word(spot)[-1].isdigit():
        return spot + 1, int(scanner.value(spot) or 0)
    found = scanner.at("ordinals", spot)
    end, number = (found[0], int(found[1])) if found else (spot + 1, scanner.whole(spot) or 0)
    if number in (20, 30) and (ones := scanner.at("ordinals", end)) and int(ones[1]) < 10:
        return ones[0], number + int(ones[1])
    return (end, number) if found else None


def unit_at(scanner: Scanner, spot: int) -> Found[str]:
    """Read a unit. Its scale says more than the word for degrees before it."""
    if unit := scanner.at("units", spot):
        scale = scanner.at("units", scanner.skip("links", unit[0])) if unit[1] == "°" else None
        return scale if scale and scale[1] in ("°C", "°F", "K") else unit
    unit = scanner.at("durations", spot) or scanner.at("lengths", spot)
    return (unit[0], _TIME_UNITS[unit[1]]) if unit and unit[1] in _TIME_UNITS else None


def is_unit(scanner: Scanner, spot: int) -> bool:
    """Tell whether a unit stands at a position. A single letter may be any small word."""
    is_letter = len(scanner.word(spot)) == 1 and scanner.word(spot).isalpha()
    return not is_letter and bool(scanner.at("units", spot))


def part_at(scanner: Scanner, start: int) -> Found[tuple[Fraction, int]]:
    """Read one amount of time, and return it with the seconds of its unit."""
    for spot, amount in _amounts(scanner, start, with_articles=True):
        spot = scanner.skip("links", spot)
        if (moment := scanner.at("moments", spot)) and moment[1] in ("next", "last"):
            spot = moment[0]  # "Les deux dernières heures".
        if unit := scanner.at("durations", spot) or scanner.at("lengths", spot):
            return unit[0], (abs(amount), int(unit[1]))
    unit = scanner.at("lengths", start)
    return (unit[0], (Fraction(1), int(unit[1]))) if unit else None


def length_at(scanner: Scanner, start: int) -> Found[int]:
    """Read a length of time in seconds."""
    end, total, unit = start, Fraction(), 0
    while True:
        spot = scanner.skip("and", end) if total else end
        if (part := part_at(scanner, spot)) and (not total or part[1][0] * part[1][1] < unit):
            end, (amount, unit) = part
            total += amount * unit
            continue
        rest = scanner.whole(spot) if scanner.is_figure(spot) and not part else None
        if total and not part and (share := share_at(scanner, spot)):
            end, total = share[0], total + share[1] * unit
        elif unit in (60, 3600) and rest is not None and rest < 60:  # "1h30".
            is_a_pronoun = rest == 1 and scanner.tokens[spot].word.isalpha()  # "The 5 minute one".
            end, total = spot + 1, total + (0 if is_a_pronoun else rest * unit // 60)
        return (end, round(total)) if 1 <= total <= _LONGEST else None


def read_length(scanner: Scanner) -> int | None:
    """Return the seconds of the one length that a span holds."""
    found = list(scan(scanner.tokens, lambda _, spot: length_at(scanner, spot)))
    if len(found) != 1 or scanner.has_figure(*found[0][:2]) or any(scanner.all("vague")):
        return None
    return found[0][2]


def read_figure(scanner: Scanner) -> Fraction | None:
    """Return the one figure that a span holds."""
    for start, end, amount in scan(scanner.tokens, lambda _, spot: amount_at(scanner, spot)):
        if not scanner.has_figure(start, end):
            return amount
    is_one = any(scanner.all("articles")) and not any(scanner.all("vague"))
    return Fraction(1) if is_one and not scanner.has_figure(0, 0) else None


def read_level(scanner: Scanner) -> Value | None:
    """Return the level, the colour or the white that a span holds."""
    colors = [color for *_, color in scan(scanner.tokens, lambda _, n: _color_at(scanner, n))]
    tint = Value(color=next((color for color in colors if color != "white"), ""))
    if not tint.color:
        white = max(scanner.all("whites"), key=lambda span: span[1] - span[0], default=None)
        tint = Value(kelvin=int(white[2])) if white else Value(color="white" * bool(colors))
    for start, end, value in scan(scanner.tokens, lambda _, spot: _level_at(scanner, spot)):
        if scanner.has_figure(start, end):
            return None
        is_tinted = value.unit == "percent"
        return replace(tint, level=value.level, unit=value.unit) if is_tinted else value
    if tint != Value():
        return tint
    level = max(scanner.all("levels"), key=lambda span: span[1] - span[0], default=None)
    return (
        Value(float(level[2]), "percent") if level and not scanner.has_figure(*level[:2]) else None
    )


def _amounts(scanner: Scanner, spot: int, *, with_articles: bool) -> Iterator[tuple[int, Fraction]]:
    if share := share_at(scanner, spot):
        yield share
    if (value := scanner.value(spot)) is not None:
        # To a dimmer 3.142 is a thousand and more; in a figure the decimal mark decides.
        word = scanner.word(spot).replace(scanner.vocabulary.decimal_mark or "/", "_")
        is_decimal = "/" not in scanner.word(spot) and re.fullmatch(r"-?\d{1,15}_\d{1,15}", word)
        amount = Fraction(word.replace("_", ".") if is_decimal else repr(value))
        amount = Fraction(scanner.word(spot)) if "/" in scanner.word(spot) else amount
        after = scanner.skip("and", spot + 1)
        more = share_at(scanner, after) if after > spot + 1 else None
        if "/" in scanner.word(after) and 0 < (scanner.value(after) or 0) < 1:
            more = after + 1, Fraction(scanner.word(after))
        if more:
            yield more[0], amount + (more[1] if amount >= 0 else -more[1])
        yield spot + 1, amount
    elif (point := scanner.at("point", spot)) and (digits := scanner.whole(point[0])):
        yield point[0] + 1, Fraction(f"0.{digits}")
    elif with_articles and (article := scanner.at("articles", spot)):
        yield article[0], Fraction(1)


def _level_at(scanner: Scanner, start: int) -> Found[Value]:
    if scanner.at("levels", start) or not (
        found := next(_amounts(scanner, start, with_articles=True), None)
    ):
        return None
    (end, amount), is_last = found, found[0] == len(scanner.tokens)
    link = scanner.at("out_of", end)
    if link and (whole := amount_at(scanner, link[0])) and whole[1] > 0:
        return whole[0], Value(round(amount / whole[1] * 100), "percent")
    unit = unit_at(scanner, scanner.skip("links", end)) or unit_at(scanner, end)
    is_letter = unit and unit[0] == end + 1 and len(scanner.word(end)) == 1
    if unit and not (is_letter and unit[1] not in _LEVEL_UNITS and scanner.word(end + 1)):
        end, more = share_at(scanner, scanner.skip("and", unit[0])) or (unit[0], Fraction())
        amount, name = amount + more, _LEVEL_UNITS.get(unit[1], unit[1])
    elif share_at(scanner, start) or "/" in scanner.word(start):
        amount, name = Fraction(round(amount * 100)), "percent"
    elif scanner.is_figure(start) or end > start + 1 or (is_last and scanner.value(start)):
        name = ""
    else:
        return None  # The article of "un peu".
    if name == "kelvin" or (not name and amount >= _LOWEST_KELVIN):
        return end, Value(kelvin=round(scanner.value(start) or amount))
    return end, Value(float(amount), name)


def _color_at(scanner: Scanner, spot: int) -> Found[str]:
    own = scanner.at("colors", spot)
    for end in range(min(spot + 4, len(scanner.tokens)), own[0] if own else spot, -1):
        if (name := "".join(map(scanner.word, range(spot, end)))) in COLORS:
            return end, name
    return own
