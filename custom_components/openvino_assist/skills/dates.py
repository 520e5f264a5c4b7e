"""Days until or since a date, and the day of the week that it is."""

from typing import override

from homeassistant.util import dt as dt_util

from ..agent.skill import Errand
from .base import BaseSkill, Reading
from .words import take_time


class Dates(BaseSkill):
    """Counts days on the home's calendar."""

    key = "dates"
    description = "Counts the days until or since a date, or tells its day of the week"
    is_read_only = True
    refines = ("chat", "date", "time")

    @override
    def understand(self, said: Reading) -> Errand | None:
        if not (asked := said.take(said.words["asked"])):
            return None
        direction = said.take_first(said.words["direction"])
        when, today = take_time(said), dt_util.now().date()
        try:
            day = when.day(today, ahead=direction != "since")
        except ValueError:
            return said.refuse("no_such_day")
        if day is None or when.clock or (asked[0] != "day" and not direction):
            return None
        say, count = said.say, abs((day - today).days)
        date = say("full_date", weekday=say.weekday(day.weekday()), date=say.dated(day))
        if asked[0] == "day" or not count:
            return Errand(say("falls_on" if count else "is_today", date=date))
        parts = {"days": count}
        if asked[0] == "weeks":
            parts = {"weeks": count // 7, "days": count % 7}
        length = say.joined([say(unit, count=count) for unit, count in parts.items() if count])
        return Errand(say("until" if day > today else "since", length=length, date=date))
