"""Settles on the moment that a time means, or on the question that it needs."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from enum import Enum, auto

from homeassistant.util import dt as dt_util

from ..language.values import DAY, When
from ..meaning import Request
from ..plan import Unmet
from ..rule import Moment, Rule
from ..situation import Situation
from ..wording import Wording

_HOUR = timedelta(hours=1)
_SOON, _FURTHEST = 2 * _HOUR, 5 * 366 * DAY
_USUAL_DAYS = {(0, 1, 2, 3, 4): "every_weekday", tuple(range(7)): "every_day"}


class Habit(Enum):
    """What "at 7" is taken for when no half of the day is said."""

    WAKING = auto()  # The morning, from 4 on.
    DAYTIME = auto()  # The next 7; on a day that is named, between 7 and 19.
    NONE = auto()  # The next 7; on a day that is named, it has to be asked.


def settle(request: Request, situation: Situation, habit: Habit) -> Moment:
    """Return the moment that a request's time means, or raise Unmet with a question."""
    when, say, now = request.when, situation.say, dt_util.now()
    if "time" in request.unreadable:
        raise _anew("time_unreadable", request)
    if not when:
        raise Unmet("no_time", asks="time")
    if when.seconds and not (when.sun or when.clock):
        if when.repeats or not 0 < when.seconds < _FURTHEST.total_seconds():
            raise _anew("time_past" if when.seconds < 0 else "time_unreadable", request)
        first = dt_util.as_utc(now) + timedelta(seconds=when.seconds)
        return Moment(first, None, spoken(first, None, say))
    day = settle_day(request)
    if not (when.sun or when.clock or (when.part and habit is Habit.DAYTIME)):
        raise Unmet("no_clock", asks="time")
    rules = {rule.first(situation.hass): rule for rule in _rules(when, day, situation)}
    if not (times := [first for first in rules if first > now]):
        raise _anew("time_past" if rules else "time_unreadable", request)
    first = times[0]
    if times[1:]:
        is_next = not rules[first].repeats and day in (None, now.date())
        first = _half(times[0], times[1], when.times()[0] / _HOUR % 12, is_next, habit, say)
    return Moment(first, rules[first], spoken(first, rules[first], say))


def settle_day(request: Request) -> date | None:
    """Return the day that a request names, or raise Unmet if that is none to come."""
    when, today = request.when or When(), dt_util.now().date()
    try:
        day = when.day(today)
    except (ValueError, OverflowError):
        raise _anew("time_unreadable", request) from None
    if (when.weekdays[1:] and not when.repeats) or (day and day > today + _FURTHEST):
        raise _anew("time_unreadable", request)
    if day and day < today:
        raise _anew("time_past", request)
    is_vague = when.every or when.facts & {"week", "weekend", "month", "year"}
    if is_vague and not day and not when.repeats:
        raise Unmet("no_day", asks="time")
    return day


def spoken(first: datetime, rule: Rule | None, say: Wording) -> str:
    """Return a moment in words, with its repeats."""
    local = dt_util.as_local(first)
    if not rule or not rule.repeats:
        return say.moment(first)
    if rule.monthday:
        key = "every_year" if rule.month else "every_month"
        days = say(key, date=say.dated(local.date()))
    else:
        names = say.joined(say.weekday(day) for day in rule.weekdays)
        days = say(_USUAL_DAYS.get(rule.weekdays, "every"), weekdays=names)
    if rule.sun:
        return say("by_sun", day=days, next=say.moment(first))
    return say("at_time", day=days, time=say.clock(local), count=local.hour)


def _anew(reason: str, request: Request) -> Unmet:
    """Return the question whose answer takes the place of all that was said of the time."""
    return Unmet(reason, asks="time", request=replace(request, when=None))


def _rules(when: When, day: date | None, situation: Situation) -> list[Rule]:
    """Return the rule for each half of the day that a time may be in."""
    hass, now = situation.hass, dt_util.now()
    base = Rule((day or now.date() - DAY).isoformat(), when.seconds, when.sun, when.repeats)
    if day and when.every:
        month = day.month if when.every == "year" else 0
        base = replace(base, weekdays=(), monthday=day.day, month=month)
    halves = [replace(base, seconds=int(time.total_seconds())) for time in when.times()]
    rules = [base] if when.sun else halves
    # Said after midnight, "at 2 tonight" is in the night that has begun.
    if when.days == 0 and when.part == "night":
        day, rules = None, [replace(rule, day=(now.date() - DAY).isoformat()) for rule in rules]
    if day is None or base.repeats:
        return [later for rule in rules if (later := rule.after(hass, now))]
    rules = [rule for rule in rules if next(rule.moments(hass, day), None)]
    if when.weekdays and day == now.date() and all(rule.first(hass) <= now for rule in rules):
        return [replace(rule, day=(day + 7 * DAY).isoformat()) for rule in rules]
    return rules


def _half(
    early: datetime, late: datetime, hour: float, is_next: bool, habit: Habit, say: Wording
) -> datetime:
    """Choose between an hour before noon and the same hour after it."""
    is_morning = hour >= (4 if habit is Habit.WAKING else 7)
    if habit is Habit.WAKING and is_morning:
        if not (is_next and late - dt_util.now() < _SOON):
            return early
    elif is_next:
        return min(early, late)
    elif habit is Habit.DAYTIME or (habit is Habit.WAKING and hour < 1):
        return early if is_morning else late
    halves = (say.clock(dt_util.as_local(moment)) for moment in (early, late))
    raise Unmet("which", asks="time", names=say.joined(halves, "or"))
