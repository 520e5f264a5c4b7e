"""A time on the home's clock, which stays that time when the clocks or the time zone change."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from homeassistant.core import HomeAssistant
from homeassistant.helpers.sun import get_astral_event_date
from homeassistant.util import dt as dt_util

_LONGEST_NIGHT = 366  # Days; near a pole the sun may not rise for months.


@dataclass(frozen=True)
class Rule:
    """Some seconds after the start of a day or after the sun's event, once or on some weekdays."""

    day: str
    seconds: int = 0
    sun: str = ""
    weekdays: tuple[int, ...] = ()

    def first(self, hass: HomeAssistant) -> datetime:
        """Return the first such moment on or after its day, in UTC."""
        return next(self._moments(hass, date.fromisoformat(self.day)))[1]

    def after(self, hass: HomeAssistant, moment: datetime) -> "Rule":
        """Return the rule from the first day on which it falls after a moment."""
        start = max(date.fromisoformat(self.day), dt_util.as_local(moment).date() - timedelta(2))
        day = next(day for day, found in self._moments(hass, start) if found > moment)
        return replace(self, day=day.isoformat())

    def _moments(self, hass: HomeAssistant, since: date) -> Iterator[tuple[date, datetime]]:
        zone, shift = dt_util.get_default_time_zone(), timedelta(seconds=self.seconds)
        for day in (since + timedelta(ahead) for ahead in range(_LONGEST_NIGHT)):
            start: datetime | None = datetime.combine(day, time(), zone)
            if self.sun:
                start = get_astral_event_date(hass, self.sun, day)
            if start and (not self.weekdays or day.weekday() in self.weekdays):
                yield day, dt_util.as_utc(start + shift)
        raise ValueError(f"There is no {self.sun} here")


@dataclass(frozen=True)
class Moment:
    """When something is first due and, unless that is a length of time from now, by what rule."""

    first: datetime
    rule: Rule | None = None
    spoken: str = ""  # "Tomorrow at 7:00 AM", "in 10 minutes", "every weekday at 7:00 AM".
