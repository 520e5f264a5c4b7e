"""What was said about a time, and the moment or the period that this comes to."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from homeassistant.util import dt as dt_util

type Period = tuple[datetime, datetime]

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
DAY = timedelta(days=1)

# The hours of a part of the day, and the one that stands for it.
PARTS = {
    "morning": (0, 12, 9),
    "afternoon": (12, 18, 15),
    "evening": (18, 24, 19),
    "night": (18, 32, 21),
}
REPEATS = {"daily": range(7), "weekdays": range(5), "weekends": range(5, 7)}
_PERIODS = ("week", "weekend", "month", "year")
_SMALL_HOURS = 5
_YEARS_TO_A_LEAP_DAY = 9


@dataclass(frozen=True)
class Clock:
    """A time on the clock. `hour` is as it was said, and `minutes` may count back from it."""

    hour: int
    minutes: int = 0
    half: str = ""  # "am", "pm", or "24" where the hour can mean only itself.


@dataclass(frozen=True)
class When:
    """The facts about a time that a sentence holds."""

    clock: Clock | None = None
    facts: frozenset[str] = frozenset()  # The keys of the language's `moments`.
    days: int | None = None  # From today.
    dated: tuple[int | None, int | None, int | None] | None = None  # Year, month and day.
    seconds: int = 0  # From now, or from the sun's event.
    every: str = ""  # "month" or "year", where `dated` comes again.

    def __bool__(self) -> bool:
        return self != When()

    @property
    def sun(self) -> str:
        """Return the sun's event that was named."""
        return next((event for event in ("sunrise", "sunset") if event in self.facts), "")

    @property
    def part(self) -> str:
        """Return the part of the day that was named."""
        return next((part for part in PARTS if part in self.facts), "")

    @property
    def weekdays(self) -> list[int]:
        """Return the days of the week that were named, with Monday as 0."""
        return [number for number, name in enumerate(WEEKDAYS) if name in self.facts]

    @property
    def repeats(self) -> tuple[int, ...]:
        """Return the days of the week on which it comes again."""
        days = {day for name in self.facts & REPEATS.keys() for day in REPEATS[name]}
        if "every" in self.facts:
            days.update(self.weekdays, REPEATS["weekends"] if "weekend" in self.facts else ())
        return tuple(sorted(days))

    def times(self) -> list[timedelta]:
        """Return how long after the start of its day it may be, the earlier first."""
        if (clock := self.clock) is None:
            return [timedelta(hours=PARTS[self.part][2])] if self.part else []
        hour, part = clock.hour % 12, self.part
        if clock.half == "24" or not 0 < clock.hour <= 12:
            hours = [clock.hour or 24 * (part in ("evening", "night"))]
        elif part in ("evening", "night") and (hour == 0 or clock.half == "am"):
            hours = [hour + 24]
        elif hour == 0 and clock.minutes < 0 and (part == "morning" or clock.half == "am"):
            hours = [12]  # "Ten to twelve in the morning" is before noon.
        elif clock.half:
            hours = [hour + 12 * (clock.half == "pm")]
        elif part == "night" and hour <= _SMALL_HOURS:
            hours = [hour + 24]
        else:
            hours = [hour + 12 * (part != "morning")] if part else [hour, hour + 12]
        return [timedelta(hours=hour, minutes=clock.minutes) for hour in hours]

    def day(self, today: date, *, ahead: bool = True) -> date | None:
        """Return the day that was named, or raise ValueError if no calendar has it."""
        if self.dated:
            return _nearest(self.dated, today, ahead)
        if self.days is not None:
            return today + self.days * DAY
        if not self.weekdays or self.repeats:
            return None
        gap = self.weekdays[0] - today.weekday()
        if "week" in self.facts:
            return today + (gap + 7 * self._shift) * DAY
        if self._shift > 0 or (ahead and not self._shift):
            return today + (gap % 7 or 7 * self._shift) * DAY
        return today - (-gap % 7 or -7 * self._shift) * DAY

    def period(self, now: datetime, *, ahead: bool) -> Period | None:
        """Return the start and the end of the period that was named."""
        if self.seconds:
            other = dt_util.as_local(dt_util.as_utc(now) + timedelta(seconds=self.seconds))
            return min(now, other), max(now, other)
        today = now.date()
        if day := self.day(today, ahead=ahead):
            is_month = self.dated is not None and self.dated[2] is None
            last = _month(day, 1) if is_month else day + DAY
        elif unit := next((unit for unit in _PERIODS if unit in self.facts), ""):
            day, last = self._whole(unit, today, ahead)
        elif self.part:
            day = today - DAY * (not ahead and now.hour < PARTS[self.part][0])
            last = day + DAY
        else:
            return None
        if self.part:
            start, end, _ = PARTS[self.part]
            return at(day, timedelta(hours=start)), at(last - DAY, timedelta(hours=end))
        return at(day), at(last)

    @property
    def _shift(self) -> int:
        return ("next" in self.facts) - ("last" in self.facts)

    def _whole(self, unit: str, today: date, ahead: bool) -> tuple[date, date]:
        """Return the first day of this, the last or the next such period, and the day after it."""
        monday = today + (7 * self._shift - today.weekday()) * DAY
        if unit == "weekend":
            monday -= 7 * DAY * (not ahead and monday + 5 * DAY > today)
            return monday + 5 * DAY, monday + 7 * DAY
        if unit == "week":
            return monday, monday + 7 * DAY
        months = 1 if unit == "month" else 12
        first = today.replace(month=today.month if unit == "month" else 1, day=1)
        return _month(first, months * self._shift), _month(first, months * (self._shift + 1))


def at(day: date, after: timedelta = timedelta()) -> datetime:
    """Return a time on the home's clock."""
    return datetime.combine(day, time(), dt_util.get_default_time_zone()) + after


def _month(day: date, ahead: int) -> date:
    """Return the first day of the month that is some months from a day's."""
    year, month = divmod(day.year * 12 + day.month - 1 + ahead, 12)
    return date(year, month + 1, 1)


def _nearest(said: tuple[int | None, int | None, int | None], today: date, ahead: bool) -> date:
    """Return the nearest date that has the year, month and day that were said."""
    year, month, day = said
    if year:
        return date(year, month or 1, day or 1)
    step, since = 1 if ahead else -1, today if day else today.replace(day=1)
    for count in range(12 * _YEARS_TO_A_LEAP_DAY):
        found = _month(today, count * step) + (min(day or 1, 32) - 1) * DAY
        is_beyond = found >= since if ahead else found <= since
        if is_beyond and found.day == (day or 1) and month in (None, found.month):
            return found
    raise ValueError("no year has such a day")
