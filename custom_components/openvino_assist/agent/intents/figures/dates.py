"""Days until or since a date, and the day of the week that it is."""

from homeassistant.util import dt as dt_util

from ...language.values import DAY
from ...meaning import Request
from ...plan import Unmet, answer
from ...situation import Situation
from ..table import Results, intent


@intent(
    "count_days",
    tool="Counts the days until or since a date, or tells its day of the week",
    slots="time form=since|weeks|weekday",
    is_read_only=True,
)
def count_days(request: Request, situation: Situation) -> Results:
    """Count days on the home's calendar."""
    say, when, today = situation.say, request.when, dt_util.now().date()
    try:
        day = when and when.day(today, ahead=request.form != "since")
    except ValueError:
        raise Unmet("no_such_day") from None
    if when and not day and abs(when.seconds) >= DAY.total_seconds():
        day = today + round(when.seconds / DAY.total_seconds()) * DAY
    if not day:
        raise Unmet("cannot_tell")
    count, date = abs((day - today).days), f"{say.weekday(day.weekday())}, {say.dated(day)}"
    if request.form == "weekday" or not count:
        return [answer(request, say("falls_on", date=date))]
    parts = {"weeks": count // 7, "days": count % 7} if request.form == "weeks" else {"days": count}
    length = say.joined(say(unit, count=count) for unit, count in parts.items() if count)
    return [
        answer(
            request, say("days_until" if day > today else "days_since", length=length, date=date)
        )
    ]
