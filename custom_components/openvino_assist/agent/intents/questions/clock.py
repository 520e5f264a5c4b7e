"""The time and the date."""

from homeassistant.util import dt as dt_util

from ...meaning import Request
from ...plan import answer
from ...situation import Situation
from ..table import Results, intent


@intent("time")
def time(request: Request, situation: Situation) -> Results:
    """Tell the time."""
    say = situation.say
    now = dt_util.now()
    yield answer(request, say("time_is", time=say.clock(now), count=now.hour))


@intent("date")
def date(request: Request, situation: Situation) -> Results:
    """Tell the day of the week and the date."""
    say, today = situation.say, dt_util.now().date()
    weekday, day = say.weekday(today.weekday()), say.dated(today)
    yield answer(request, say("date_is", weekday=weekday, date=day, year=today.year))
