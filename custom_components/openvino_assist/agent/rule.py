"""When something is to happen: at a time on the home's clock, or on a change in the home."""

from calendar import monthrange
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from homeassistant.core import HomeAssistant
from homeassistant.helpers.sun import get_astral_event_date
from homeassistant.util import dt as dt_util

# In days. A yearly rule falls within it, and near a pole the sun may not rise for months.
_LONGEST_GAP = 370


@dataclass(frozen=True)
class Rule:
    """Some seconds after the start of a day or the sun's event, whatever the clocks do."""

    day: str
    seconds: int = 0
    sun: str = ""
    weekdays: tuple[int, ...] = ()
    monthday: int = 0  # Each month, and in a shorter one on its last day.
    month: int = 0  # With `monthday`, each year.
    skipped: tuple[str, ...] = ()
    last: str = ""

    @property
    def repeats(self) -> bool:
        """Tell whether it comes again."""
        return bool(self.weekdays or self.monthday)

    def first(self, hass: HomeAssistant) -> datetime:
        """Return the first such moment on or after its day, in UTC, or raise ValueError."""
        for _, moment in self.moments(hass, date.min):
            return moment
        raise ValueError(f"{self} never falls")

    def after(self, hass: HomeAssistant, moment: datetime) -> "Rule | None":
        """Return the rule from the first day on which it falls after a moment."""
        for day, found in self.moments(hass, dt_util.as_local(moment).date() - timedelta(2)):
            if found > moment:
                kept = tuple(skipped for skipped in self.skipped if skipped > day)
                return replace(self, day=day, skipped=kept)
        return None

    def moments(self, hass: HomeAssistant, since: date) -> Iterator[tuple[str, datetime]]:
        """Yield its days from one on, each with its moment, for a year at least."""
        zone, shift = dt_util.get_default_time_zone(), timedelta(seconds=self.seconds)
        since = max(since, date.fromisoformat(self.day))
        days = (since + timedelta(n) for n in range(_LONGEST_GAP * (1 + len(self.skipped))))
        for day in filter(self.falls_on, days):
            start: datetime | None = datetime.combine(day, time(), zone)
            if self.sun:
                start = get_astral_event_date(hass, self.sun, day)
            if start:
                yield day.isoformat(), dt_util.as_utc(start + shift)

    def falls_on(self, day: date) -> bool:
        """Tell whether a day is one of its repeats."""
        if (name := day.isoformat()) in self.skipped or name > (self.last or name):
            return False
        if self.monthday:
            monthday = min(self.monthday, monthrange(day.year, day.month)[1])
            return day.day == monthday and self.month in (0, day.month)
        return not self.weekdays or day.weekday() in self.weekdays


@dataclass(frozen=True)
class Trigger:
    """An entity's coming into one of some states, or past a figure, and staying so for a while."""

    entity_id: str
    states: tuple[str, ...] = ()
    is_negated: bool = False  # Into any other state.
    above: float | None = None
    below: float | None = None
    attribute: str = ""
    seconds: int = 0
    group: int = 0  # Of several triggers, one of each group must hold.
    is_condition: bool = False  # It must hold, and sets nothing off.

    @property
    def is_event(self) -> bool:
        """Tell whether any change sets it off, as with a doorbell."""
        return not self.states and self.above is None and self.below is None


@dataclass(frozen=True)
class Moment:
    """When something is first due and by what rule, or else what it waits for."""

    first: datetime | None
    rule: Rule | None = None  # Unless it is a length of time from now.
    spoken: str = ""  # "Tomorrow at 7:00 AM", "in 10 minutes", "when the washer is done".
    title: str = ""  # What is to happen then, for lists.
    triggers: tuple[Trigger, ...] = ()
    is_standing: bool = False  # It waits for its triggers again and again.
