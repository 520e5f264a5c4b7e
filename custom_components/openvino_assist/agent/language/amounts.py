"""Lengths of time, and what a device is to be set to."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from .language import Language
from .text import Span, Tokens, scan

_LOWEST_KELVIN = 1000


@dataclass(frozen=True)
class Value:
    """A level with the unit that was said, a colour, a white, or the name of a mode."""

    level: float | None = None
    unit: str = ""
    color: str = ""
    kelvin: int | None = None
    mode: str = ""

    def __bool__(self) -> bool:
        return self != Value()


def time_parts(seconds: int) -> dict[str, int]:
    """Return the hours, minutes and seconds that a length has."""
    parts = {"hours": seconds // 3600, "minutes": seconds // 60 % 60, "seconds": seconds % 60}
    return {unit: count for unit, count in parts.items() if count}


def duration_at(tokens: Tokens, start: int, language: Language) -> tuple[int, int] | None:
    """Return the end and the seconds of a length of time that begins at a position."""
    end, total, unit = start, 0.0, float("inf")
    while True:
        joint = language.words["and"].at(tokens, end) if end > start else None
        part = _part_at(tokens, joint[0] if joint else end, language)
        if part is None or part[2] >= unit:
            return (end, round(total)) if end > start else None
        end, seconds, unit = part
        total += seconds


def durations(tokens: Tokens, language: Language) -> Iterator[Span[int]]:
    """Yield each length of time among some tokens, in seconds."""
    return scan(tokens, partial(duration_at, language=language))


def number_at(tokens: Tokens, start: int, language: Language) -> tuple[int, float] | None:
    """Return the end and the value of a number, with its "and a half" or "point five"."""
    if start >= len(tokens) or (value := tokens[start].value) is None:
        return None
    if more := _fraction_after(tokens, start + 1, language):
        return more[0], value + more[1]
    if (point := language.words["point"].at(tokens, start + 1)) and (rest := tokens[point[0] :]):
        digits = rest[0].value
        if digits is not None and digits >= 0 and digits % 1 == value % 1 == 0:
            return point[0] + 1, float(f"{value:.0f}.{digits:.0f}")
    return start + 1, value


def value_at(tokens: Tokens, start: int, language: Language) -> tuple[int, Value] | None:
    """Return the end and the meaning of a value that begins at a position."""
    if white := language.whites.at(tokens, start):
        return white[0], Value(kelvin=white[1])
    if color := language.colors.at(tokens, start):
        return color[0], Value(color=color[1])
    if level := language.levels.at(tokens, start):
        return level[0], Value(level[1], "percent")
    if share := _fraction_at(tokens, start, language):
        return share[0], Value(round(share[1] * 100), "percent")
    if not (number := number_at(tokens, start, language)):
        return None
    link = language.words["out_of"].at(tokens, number[0])
    if link and (whole := number_at(tokens, link[0], language)) and whole[1] > 0:
        return whole[0], Value(round(number[1] / whole[1] * 100), "percent")
    end, unit = language.units.at(tokens, number[0]) or (number[0], "")
    if unit == "kelvin" or (not unit and number[1] >= _LOWEST_KELVIN):
        return end, Value(kelvin=round(number[1]))
    return end, Value(number[1], unit)


def values(tokens: Tokens, language: Language) -> list[Value]:
    """Return the values among some tokens. The article in "un peu" is none."""
    found = scan(tokens, partial(value_at, language=language))
    articles = language.words["one"]
    return [v for start, _, v in found if v != Value(1) or tokens[start].word not in articles]


def _part_at(tokens: Tokens, start: int, language: Language) -> tuple[int, float, float] | None:
    """Read an amount and its unit. Return their end, their seconds and those of the unit."""
    article = language.words["one"].at(tokens, start)
    amounts = (
        _fraction_at(tokens, start, language),
        number_at(tokens, start, language),
        (article[0], 1.0) if article else None,
    )
    for spot, amount in filter(None, amounts):
        while link := language.words["before_unit"].at(tokens, spot):
            spot = link[0]
        if amount > 0 and (unit := language.durations.at(tokens, spot)):
            end, more = _fraction_after(tokens, unit[0], language) or (unit[0], 0.0)
            return end, (amount + more) * unit[1], unit[1]
    unit = language.durations.at(tokens, start)  # "Hora y media" has no amount.
    if unit and (half := _fraction_after(tokens, unit[0], language)):
        return half[0], (1 + half[1]) * unit[1], unit[1]
    return None


def _fraction_at(tokens: Tokens, start: int, language: Language) -> tuple[int, float] | None:
    article = language.words["one"].at(tokens, start)
    return language.fractions.at(tokens, article[0] if article else start)


def _fraction_after(tokens: Tokens, start: int, language: Language) -> tuple[int, float] | None:
    joint = language.words["and"].at(tokens, start)
    return _fraction_at(tokens, joint[0], language) if joint else None
