"""Cuts tokens into the things that they say about time."""

from collections.abc import Iterator
from dataclasses import replace

from ..text import Span, scan
from .amounts import is_unit, length_at
from .clocks import clock_at, date_at
from .lexicon import Found, Scanner
from .when import DAY, WEEKDAYS, When

type Piece = tuple[str, When | None]  # Which reader found it, and its meaning unless it has none.

_DAY = int(DAY.total_seconds())
_SIGNS = {"next": 1, "last": -1}


def pieces(scanner: Scanner) -> Iterator[Span[Piece]]:
    """Yield each thing that is said about time."""
    return scan(scanner.tokens, lambda _, spot: _longest(scanner, spot))


def _longest(scanner: Scanner, spot: int) -> Found[Piece]:
    if idiom := scanner.at("idioms", spot):
        return idiom[0], ("idiom", When())
    readers = {"moment": _moment, "clock": _clock, "date": date_at, "length": _length}
    first = (
        "date" if scanner.before("on", spot) else "length" if scanner.before("for", spot) else ""
    )
    found = [(name, piece) for name, read in readers.items() if (piece := read(scanner, spot))]
    if not found:
        return None
    name, (end, when) = max(found, key=lambda f: (f[1][0], f[0] == "moment", f[0] == first))
    return end, (name, when)


def _clock(scanner: Scanner, spot: int) -> Found[When | None]:
    """Read a clock time, unless the words around it make it a count or a level."""
    if not (found := clock_at(scanner, spot)):
        return None
    (end, when), before = found, scanner.before("moments", spot)
    if end == spot + 1 and scanner.at("articles", spot):
        after = scanner.skip("links", end)
        has_part = after > end and any(scanner.at("moments", n) for n in (after - 1, after))
        return found if scanner.before("at", spot) or has_part or not scanner.word(after) else None
    number = scanner.whole(spot) if end == spot + 1 else None
    is_counted = before == "every" or (number and before in _SIGNS) or scanner.before("in", spot)
    may_be_a_date = before in WEEKDAYS and 12 < (number or 0) <= 31
    return end, None if is_counted or may_be_a_date or is_unit(scanner, end) else when


def _moment(scanner: Scanner, spot: int) -> Found[When | None]:
    """Read a phrase of `moments`, or "Monday to Thursday"."""
    if not (found := scanner.at("moments", spot)):
        return None
    (end, key), when = found, When()
    if (also := scanner.at("also_morning", spot)) and also[0] == end:
        key = "morning" if scanner.before("moments", spot) else key
    is_counted = scanner.before("in", spot) or scanner.before("articles", spot)
    if key in ("month", "year") and (is_counted or scanner.at("ago", end)):
        return end, None  # "In a month" is no number of seconds.
    for fact in key.split():
        if fact.lstrip("-").isdecimal():
            when = replace(when, days=int(fact))
        elif "-" in fact:
            month, day = map(int, fact.split("-"))
            when = replace(when, dated=(None, month, day))
        else:
            when = replace(when, facts=when.facts | {fact})
    joint = scanner.at("through", end) if when.weekdays else None
    if joint and (last := scanner.at("moments", joint[0])) and last[1][-3:] in WEEKDAYS:
        first = when.weekdays[0]
        steps = range((WEEKDAYS.index(last[1][-3:]) - first) % 7 + 1)
        return last[0], When(
            facts=frozenset(("every", *(WEEKDAYS[(first + n) % 7] for n in steps)))
        )
    return end, when


def _length(scanner: Scanner, start: int) -> Found[When | None]:
    """Read "in ten minutes", "two days ago", "the past hour" and "an hour before sunset"."""
    lead = scanner.at("in", start) or scanner.at("back", start) or scanner.at("past", start)
    if not lead and (moment := scanner.at("moments", start)) and moment[1] in _SIGNS:
        lead = moment
    spot = lead[0] if lead else start
    while not (length := length_at(scanner, spot)):
        if not (lead and (link := scanner.at("links", spot))):
            return None
        spot = link[0]
    (end, seconds), how = length, lead[1] if lead else ""
    is_bare = end == spot + 1 and seconds in (1, 60, 3600, _DAY, 7 * _DAY)
    for name, sign in (("before", -1), ("after", 1)):
        if (side := scanner.at(name, end)) and not scanner.at("moments", end):
            sun = _moment(scanner, scanner.skip("links", side[0]))
            if sun and sun[1] and sun[1].sun:
                return sun[0], replace(sun[1], seconds=sign * seconds)
            return side[0], None
    if trail := scanner.at("ago", end) or scanner.at("hence", end):
        end, how = trail[0], how if how == "back" else trail[1]
    elif is_bare and (not how or (how in _SIGNS and seconds >= _DAY)):
        return None  # "Next week" is a period of the calendar.
    inner = (moment[1] for n in range(spot, end) if (moment := scanner.at("moments", n)))
    how = next((key for key in inner if key in _SIGNS), how)
    sign = -1 if how in ("back", "ago", "past", "last") else 1
    if seconds % _DAY == 0 and how not in ("past", *_SIGNS):
        return end, When(days=sign * seconds // _DAY)
    return end, When(seconds=sign * seconds)
