"""Settles on the moment that a time means, or on the question that it needs."""

from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from enum import Enum, auto

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..agent.rule import Rule
from ..agent.skill import Errand
from .base import Reading
from .words import When, Wording
from .words.when import DAY, REPEATS

_HOUR = timedelta(hours=1)
_SOON = 2 * _HOUR


class Habit(Enum):
    """What "at 7" is taken for when no half of the day is said."""

    WAKING = auto()  # The morning, from 4 on.
    DAYTIME = auto()  # The next 7; on a day that is named, between 7 and 19.
    NONE = auto()  # The next 7; on a day that is named, it has to be asked.


@dataclass(frozen=True)
class Moment:
    """When something is first due and, unless that is a length of time from now, by what rule."""

    first: datetime
    rule: Rule | None = None

    def spoken(self, say: Wording) -> str:
        """Return it in words."""
        rule, first = self.rule, dt_util.as_local(self.first)
        if not rule or not rule.weekdays:
            return say.moment(first)
        usual = next((key for key, days in REPEATS.items() if tuple(days) == rule.weekdays), "")
        days = say(usual or "every", weekdays=say.joined([say.weekday(d) for d in rule.weekdays]))
        if rule.sun:
            return say(f"at_{rule.sun}", day=days, next=say.moment(first))
        return say("at_time", day=days, time=say.clock(first))


class Unclear(Exception):
    """A time needs a question. If it `is_dropped`, the answer takes the place of all of it."""

    def __init__(self, phrase: str, *, is_dropped: bool = False, **values: str) -> None:
        super().__init__(phrase)
        self._is_dropped, self._values = is_dropped, values

    def question(self, said: Reading) -> Errand:
        """Return the question."""
        kept = (s for s in range(len(said.tokens)) if not self._is_dropped or s not in said.timed)
        return said.ask(str(self), said.written(kept), **self._values)


def settle_day(when: When) -> date:
    """Return the day that is meant, or raise Unclear."""
    if (day := _day(when)) is None:
        raise Unclear("when")
    return day


def settle(hass: HomeAssistant, when: When, habit: Habit, say: Wording) -> Moment:
    """Return the moment that is meant, or raise Unclear."""
    now, day = dt_util.now(), _day(when)
    if when.clock and not when.clock.is_readable:
        raise Unclear("unreadable", is_dropped=True)
    if when.seconds > 0 and not (when.sun or when.clock):
        return Moment(dt_util.as_utc(now) + timedelta(seconds=when.seconds))
    if when.sun:
        rules = [Rule("", when.seconds, when.sun, when.repeats)]
    elif when.clock or (when.part and habit is not Habit.WAKING):
        rules = [Rule("", int(time.total_seconds()), "", when.repeats) for time in when.times()]
    else:
        raise Unclear("what_time" if when else "when")
    if day is None and not when.repeats and when.facts & {"week", "weekend", "month", "year"}:
        raise Unclear("what_day")
    # Said after midnight, "at 2 tonight" is in the night that has begun.
    is_open = day is None or bool(when.repeats) or (when.days == 0 and when.part == "night")
    start = day if day and not is_open else now.date() - DAY
    rules = [replace(rule, day=start.isoformat()) for rule in rules]
    if is_open:
        rules = [rule.after(hass, now) for rule in rules]
    elif when.weekdays and day == now.date() and all(rule.first(hass) <= now for rule in rules):
        rules = [replace(rule, day=(day + 7 * DAY).isoformat()) for rule in rules]
    moments = [Moment(rule.first(hass), rule) for rule in rules if rule.first(hass) > now]
    if not moments:
        raise Unclear("past", is_dropped=True)
    if len(moments) == 1:
        return moments[0]
    hour = when.times()[0] / _HOUR % 12
    is_next = not when.repeats and day in (None, now.date())
    return _choose(*moments, hour=hour, is_next=is_next, habit=habit, say=say)


def _day(when: When) -> date | None:
    today = dt_util.now().date()
    try:
        day = when.day(today)
    except ValueError:
        raise Unclear("unreadable", is_dropped=True) from None
    if when.weekdays[1:] and not when.repeats:
        raise Unclear("unreadable", is_dropped=True)
    if (day and day < today) or (when.seconds < 0 and not when.sun):
        raise Unclear("past", is_dropped=True)
    return day


def _choose(
    early: Moment, late: Moment, *, hour: float, is_next: bool, habit: Habit, say: Wording
) -> Moment:
    """Choose between an hour before noon and the same hour after it."""
    is_morning = hour >= (4 if habit is Habit.WAKING else 7)
    is_soon = late.first - dt_util.now() < _SOON
    if habit is Habit.WAKING and is_morning:
        if not (is_next and is_soon):
            return early
    elif is_next:
        return min(early, late, key=lambda moment: moment.first)
    elif habit is Habit.DAYTIME or (habit is Habit.WAKING and hour < 1):
        return early if is_morning else late
    first, last = (say.clock(dt_util.as_local(moment.first)) for moment in (early, late))
    raise Unclear("which_half", first=first, last=last)
