"""Times on the clock, and dates."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from .amounts import ordinal_at, part_at, share_at
from .lexicon import Found, Scanner
from .when import Clock, When

_YEARS = range(1970, 2200)
_DIGITS = re.compile(r"(\d{1,2})[:.,]?(\d\d)(?::00)?")
_DATE = re.compile(r"(\d{1,2})([./])(\d{1,2})(?:\2(\d{4}))?")


def clock_at(scanner: Scanner, start: int) -> Found[When | None]:
    """Read a time by the language's patterns. One that no clock shows is None."""
    readings = (
        (end, said, offset)
        for pattern, offset in scanner.vocabulary.clocks
        for end, said in _match(scanner, start, pattern.split())
    )
    if not (best := max(readings, key=lambda reading: reading[0], default=None)):
        return None
    end, said, offset = best
    if offset == "unclear":
        return end, None
    sign, _, base = offset.partition("m")
    minutes = sum(part.minutes for part in said) * int(f"{sign}1") + int(base or 0)
    clock = Clock(sum(part.hour for part in said), minutes, "".join(part.half for part in said))
    if half := scanner.at("halves", end := scanner.skip("oclock", end)):
        end, clock = half[0], with_half(clock, half[1])
    if clock.hour == 24 and minutes > 0:
        clock = Clock(0, minutes, "24")
    is_shown = clock.hour <= (12 if clock.half == "am" else 24) and abs(minutes) < 60
    return end, When(clock) if is_shown else None


def with_half(clock: Clock, half: str) -> Clock:
    """Return a time in a half of the day. Around noon, only ten and eleven are before it."""
    if half == "noon":
        half = "am" if clock.hour in (10, 11) else "pm"
    return replace(clock, half=half)


def date_at(scanner: Scanner, start: int) -> Found[When | None]:
    """Read "20th of June", "June 20", "the 20th", "June", "20/6" and "2026-06-20"."""
    if written := _DATE.fullmatch(scanner.word(start)):
        if written[2] == "." and not written[4] and not scanner.before("on", start):
            return None
        pair = int(written[1]), int(written[3])
        orders = {pair, pair[::-1]} if scanner.vocabulary.is_month_first else {pair}
        year = int(written[4]) if written[4] else None
        dates = [(year, m, d) for d, m in orders if 0 < m <= 12 and 0 < d <= 31]
        return start + 1, When(dated=dates[0]) if len(dates) == 1 else None
    year, number, day = map(scanner.whole, range(start, start + 3))
    if year in _YEARS and number and day and number <= 12 and day <= 31:
        return start + 3, When(dated=(year, number, day))
    end, day = _day_at(scanner, start) or (start, None)
    if not (month := scanner.at("months", scanner.skip("links", end) if day else start)):
        is_dated = day and (ordinal_at(scanner, start) or scanner.before("on", start))
        return (end, When(dated=(None, None, day))) if is_dated else None
    end = month[0]
    if scanner.vocabulary.is_month_first and (
        after := _day_at(scanner, scanner.skip("links", end))
    ):
        if not day:
            end, day = after
        elif scanner.before("at", start):
            return None  # "At 7 June 20".
    end, year = _year_at(scanner, scanner.skip("links", end)) or (end, None)
    return end, When(dated=(year, int(month[1]), day))


def _day_at(scanner: Scanner, spot: int) -> Found[int]:
    end, day = ordinal_at(scanner, spot) or (spot + 1, scanner.whole(spot) or 0)
    return (end, day) if 0 < day <= 31 else None


def _year_at(scanner: Scanner, spot: int) -> Found[int]:
    year, rest = scanner.whole(spot) or 0, scanner.whole(spot + 1) or 0
    if year == 20 and 10 <= rest < 100 and scanner.word(spot).isalpha():
        return spot + 2, 2000 + rest
    if year in _YEARS and year % 10 == 0 and (nth := ordinal_at(scanner, spot + 1)):
        return nth[0], year + nth[1]
    return (spot + 1, year) if year in _YEARS else None


def _match(
    scanner: Scanner, spot: int, pattern: Sequence[str]
) -> Iterator[tuple[int, list[Clock]]]:
    """Yield each way in which a pattern fits: its end, and the hours and minutes in it."""
    if not pattern:
        yield spot, []
        return
    element, name = pattern[0], pattern[0].strip("(<>)")
    found: Found[Clock]
    if "<" in element and name in _PLACEHOLDERS:
        found = _PLACEHOLDERS[name](scanner, spot)
    else:
        words = scanner.at(name if "<" in element else f"={element}", spot)
        found = (words[0], Clock(0)) if words else None
    if found:
        yield from (
            (end, [found[1], *said]) for end, said in _match(scanner, found[0], pattern[1:])
        )
    if element.startswith("("):
        yield from _match(scanner, spot, pattern[1:])


def _padded(scanner: Scanner, spot: int) -> Found[int]:
    """Read a whole number, with the "oh" of "oh five"."""
    if scanner.whole(spot) == 0 or scanner.at("zero", spot):
        digit = 0 if scanner.at("zero", spot + 1) else scanner.whole(spot + 1)
        if digit is not None and digit < 10:
            return spot + 2, digit
    number = scanner.whole(spot)
    return None if number is None or ordinal_at(scanner, spot) else (spot + 1, number)


def _hour(scanner: Scanner, spot: int) -> Found[Clock]:
    if named := scanner.at("hours", spot):
        return named[0], Clock(int(named[1]), half="24" if int(named[1]) >= 12 else "")
    nth = ordinal_at(scanner, spot)
    if nth and scanner.word(nth[0] - 1).endswith(scanner.vocabulary.hour_endings):
        return nth[0], Clock(nth[1])
    if not (hour := _padded(scanner, spot)):
        return None
    is_padded = hour[0] > spot + 1 or scanner.word(spot).startswith("0")
    return hour[0], Clock(hour[1], half="24" * is_padded)


def _nth(scanner: Scanner, spot: int) -> Found[Clock]:
    nth = ordinal_at(scanner, spot)
    return (nth[0], Clock(nth[1])) if nth and not scanner.at("months", nth[0]) else None


def _named_minutes(scanner: Scanner, spot: int) -> Found[Clock]:
    if (part := part_at(scanner, spot)) and part[1][1] in (60, 900):
        minutes = part[1][0] * part[1][1] / 60
        return (part[0], Clock(0, int(minutes))) if minutes.denominator == 1 else None
    return None


def _minutes(scanner: Scanner, spot: int) -> Found[Clock]:
    if named := _named_minutes(scanner, spot):
        return named
    if share := share_at(scanner, spot):
        return share[0], Clock(0, int(share[1] * 60))
    number = _padded(scanner, spot)
    if not number or scanner.at("months", scanner.skip("links", number[0])):
        return None
    is_article = scanner.at("articles", spot) and scanner.word(spot + 1)
    return None if is_article else (number[0], Clock(0, number[1]))


def _digits(scanner: Scanner, spot: int) -> Found[Clock]:
    """Read "7:30", "7.30", "0730" and "oh eight hundred"."""
    is_padded = bool(scanner.at("zero", spot)) or scanner.whole(spot) == 0
    spot += is_padded
    word = scanner.word(spot)
    if not (digits := _DIGITS.fullmatch(str(scanner.whole(spot)) if word.isalpha() else word)):
        return None
    half = "24" * (is_padded or word.startswith("0"))
    return spot + 1, Clock(int(digits[1]), int(digits[2]), half)


_PLACEHOLDERS: Mapping[str, Callable[[Scanner, int], Found[Clock]]] = {
    "h": _hour,
    "nth": _nth,
    "m": _minutes,
    "minutes": _named_minutes,
    "digits": _digits,
}
