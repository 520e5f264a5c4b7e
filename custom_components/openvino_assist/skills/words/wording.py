"""Says a skill's phrases, with figures and times as digits."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime, time
from decimal import Decimal

from homeassistant.util import dt as dt_util

from ...agent.home import Entity
from ...agent.language import Language, listed
from .when import DAY, WEEKDAYS

_MOST_LISTED = 10
_UNITS = (("days", 86400), ("hours", 3600), ("minutes", 60))


class Wording:
    """The phrases of one skill, of `skills.time` and of the language, in that order."""

    def __init__(self, language: Language, skill: str) -> None:
        self._data, skills = language.data, language.data["skills"]
        self._words = skills[skill].get("words", {})
        self._phrases = self._data["phrases"] | skills["time"]["phrases"] | skills[skill]["phrases"]

    def __call__(self, key: str, /, **values: object) -> str:
        """Return a phrase. Of two forms with a bar between them, the first is for a count of 1."""
        forms: list[str] = self._phrases[key].split("|")
        return forms[0 if values.get("count") == 1 else -1].format(**values)

    def word(self, table: str, key: str) -> str:
        """Return the first of the skill's words for something, or else its own name."""
        return next(iter(listed(self._words[table].get(key, ""))), key.replace("_", " "))

    def joined(self, parts: Sequence[str], joint: str = "and") -> str:
        """Return some things as a list, of a long one its beginning."""
        if len(parts) > _MOST_LISTED:
            parts = [*parts[:_MOST_LISTED], self("more", count=len(parts) - _MOST_LISTED)]
        if len(parts) < 2:
            return "".join(parts)
        return self(joint, first=", ".join(parts[:-1]), last=parts[-1])

    def names(self, entities: Iterable[Entity], joint: str = "and") -> str:
        """Return the names of some entities."""
        return self.joined([entity.name for entity in entities], joint)

    def number(self, value: float, places: int = 2) -> str:
        """Return a figure, rounded, with the language's decimal mark."""
        shortest = Decimal(str(round(value, places) or 0)).normalize()
        return f"{shortest:f}".replace(".", self("decimal_mark"))

    def duration(self, seconds: float) -> str:
        """Return a length of time in its two largest units."""
        if seconds < 60:
            return self("seconds", count=round(seconds))
        rest = round(seconds / 60) * 60
        counts: list[tuple[str, int]] = []
        for unit, size in _UNITS[seconds < 2 * 86400 :]:
            count, rest = divmod(rest, size)
            counts += [(unit, count)] if count or counts else []
        return self.joined([self(unit, count=count) for unit, count in counts[:2] if count])

    def clock(self, moment: time | datetime) -> str:
        """Return a time of day."""
        hour, half = moment.hour, self("am" if moment.hour < 12 else "pm")
        return self("clock", hour=hour, hour12=hour % 12 or 12, minute=moment.minute, half=half)

    def weekday(self, number: int) -> str:
        """Return the name of a day of the week."""
        return listed(self._data["days"][WEEKDAYS[number]])[0]

    def dated(self, day: date) -> str:
        """Return a date, with its year unless that is this one."""
        month = listed(self._data["months"])[day.month - 1]
        text = self("date", month_name=month, month=day.month, day=day.day)
        return text if day.year == dt_util.now().year else self("in_year", date=text, year=day.year)

    def day(self, day: date) -> str:
        """Return "tomorrow", "on Friday" or "on June 20"."""
        ahead = (day - dt_util.now().date()).days
        if str(ahead) in self._data["days"]:
            return listed(self._data["days"][str(ahead)])[0]
        if abs(ahead) < len(WEEKDAYS):
            return self("on_weekday", weekday=self.weekday(day.weekday()))
        return self("on_date", date=self.dated(day))

    def moment(self, moment: datetime) -> str:
        """Return a day and a time."""
        local = dt_util.as_local(moment)
        return self("at_time", day=self.day(local.date()), time=self.clock(local))

    def period(self, start: datetime, end: datetime) -> str:
        """Return a day, some days, or the two moments that a period lies between."""
        if start.time() != time() or end.time() != time():
            days = {"day": self.day(start.date()), "last_day": self.day(end.date())}
            key = "within_day" if start.date() == end.date() else "across_days"
            return self(key, start=self.clock(start), end=self.clock(end), **days)
        if (last := end.date() - DAY) == start.date():
            return self.day(last)
        return self("between_dates", start=self.dated(start.date()), end=self.dated(last))
