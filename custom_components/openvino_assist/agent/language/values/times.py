"""Puts the pieces of a time together."""

from collections.abc import Sequence
from dataclasses import replace

from .amounts import ordinal_at
from .clocks import with_half
from .lexicon import Scanner
from .pieces import pieces
from .when import PARTS, REPEATS, Clock, When

_NOON, _MIDNIGHT = Clock(12, half="24"), Clock(24, half="24")
_SHIFTS = {"last": -1, "next": 1, "this": 0}


def read_when(scanner: Scanner) -> When | None:
    """Return the time that a span holds, unless a figure is left over or its parts disagree."""
    found = [span for span in pieces(scanner) if span[2][0] != "idiom"]
    taken = {spot for start, end, _ in found for spot in range(start, end)}
    rest = [spot for spot in range(len(scanner.tokens)) if spot not in taken]
    whens = [when for *_, (_, when) in found if when is not None]
    if not found or len(whens) < len(found):
        return None
    if any(scanner.is_figure(spot) or scanner.at("vague", spot) for spot in rest):
        return None
    # Any word of a language with no file may change the time, but for the one before "7:30".
    is_written = rest == [0] and ":" in scanner.word(1)
    if rest and not is_written and not scanner.vocabulary.has_file:
        return None
    when = merged(whens)
    if when and (when.facts & {"every", *REPEATS} or when.weekdays):
        for start, end, (name, _) in found:
            is_nth = name == "date" and ordinal_at(scanner, start)
            if name == "length" or (is_nth and _names_a_weekday(scanner, end)):
                return None  # "Every two hours", "a week on Friday", "the first Monday".
    return when


def _names_a_weekday(scanner: Scanner, spot: int) -> bool:
    moment = scanner.at("moments", spot)
    return bool(moment and When(facts=frozenset(moment[1].split())).weekdays)


def merged(whens: Sequence[When]) -> When | None:
    """Return the one time that some pieces come to, if they agree."""
    facts = frozenset[str]().union(*(when.facts for when in whens))
    clocks = {when.clock for when in whens if when.clock}
    if len(clocks) == 2 and _NOON in clocks:  # "Mittags um eins".
        clocks = {with_half(clock, "noon") for clock in clocks - {_NOON}}
    clocks -= {Clock(12)} if _MIDNIGHT in clocks else set()
    days = {when.days for when in whens if when.days is not None}
    seconds = {when.seconds for when in whens if when.seconds}
    dates = [when.dated for when in whens if when.dated]
    fields = [{date[n] for date in dates} - {None} for n in range(3)]
    parts = facts & PARTS.keys() - ({"evening"} if "night" in facts else set())
    if max(len(clocks), len(days), len(seconds), len(parts), *map(len, fields)) > 1:
        return None
    year, month, day = (next(iter(field), None) for field in fields)
    dated = (year, month, day) if dates else None
    when = When(next(iter(clocks), None), facts, next(iter(days), None), dated, sum(seconds))
    return _settled(when) if _is_sound(when) else None


def _is_sound(when: When) -> bool:
    """Tell whether the parts of a time can all hold, in a way that `When` can express."""
    is_long = bool(when.facts & {"month", "year"})
    if when.seconds and not when.sun and (when.clock or when.days or when.dated or when.part):
        return False
    if when.clock and (when.sun or (when.part == "morning" and 12 < when.clock.hour < 24)):
        return False
    is_shifted = bool(when.facts & {"next", "last"})
    if is_long and (when.weekdays or when.days or (is_shifted if when.dated else when.clock)):
        return False
    if is_shifted and when.repeats:
        return False
    return when != When(facts=when.facts & {"every", *_SHIFTS})


def _settled(when: When) -> When:
    """Work out what "every", "this", "next" and "last" make of the words beside them."""
    facts, every = set(when.facts), ""
    periods = facts & {"week", "weekend", "month", "year", *REPEATS}
    has_day = when.days is not None or when.dated or when.weekdays or periods
    if "every" in facts and (when.dated or facts & {"month", "year"}):
        every = "year" if "year" in facts or (when.dated and when.dated[1]) else "month"
        facts -= {"every", "month", "year"}
    elif "every" in facts and not has_day:
        facts = facts - {"every"} | {"daily"}
    elif when.part and not has_day and (shift := facts & _SHIFTS.keys()):
        when, facts = replace(when, days=_SHIFTS[min(shift)]), facts - shift
    if (clock := when.clock) and clock.half == "24" and 0 < clock.hour < 12 and when.part:
        when = replace(when, clock=replace(clock, half=""))  # "07:30 in the evening".
    return replace(when, facts=frozenset(facts - {"this", "now"}), every=every)
