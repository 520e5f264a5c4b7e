"""The period that a question is about."""

from datetime import date, datetime, timedelta

from homeassistant.util import dt as dt_util

from ...language.values import DAY, Period, When, at
from ...meaning import Request
from ...plan import Unmet
from ...wording import Wording

INSTANT = timedelta(seconds=1)


def whole_day(day: date) -> Period:
    """Return a day as a period."""
    return at(day), at(day + DAY)


def period_of(request: Request, *, ahead: bool) -> Period | None:
    """Return the period that was said, or raise Unmet. That of a clock time is an instant."""
    when, now = request.when or When(), dt_util.now()
    if "time" in request.unreadable:
        raise Unmet("time_unreadable", asks="time")
    try:
        if not when.clock:
            return when.period(now, ahead=ahead)
        day = when.day(now.date(), ahead=ahead)
    except (ValueError, OverflowError):
        raise Unmet("no_such_day") from None
    days = [day] if day else [now.date(), now.date() + (DAY if ahead else -DAY)]
    moments = [at(day, after) for day in days for after in when.times()]
    if ahead and day and moments[1:]:  # "Tomorrow at 3" is in the daytime.
        moments = [moment for moment in moments if moment.hour >= 7]
    moment = min(moments, key=lambda moment: ((moment > now) != ahead, abs(moment - now)))
    return moment, moment + INSTANT


def spoken(start: datetime, end: datetime, say: Wording) -> str:
    """Return a period or an instant in words."""
    return say.moment(start) if end - start <= INSTANT else say.period(start, end)
