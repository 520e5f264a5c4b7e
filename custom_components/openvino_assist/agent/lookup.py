"""Fetches the fresh facts that a question needs, and no others."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any

from homeassistant.components.weather.const import WeatherEntityFeature
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from . import facts
from .agenda import Agenda, Entry, read_out
from .answers import answer
from .clauses import Clause
from .home import Device
from .house import House
from .questions import label_of, names_something_missing, sources_for
from .replies import Replies
from .targets import Devices, Situation
from .verbs import EVENTS, ITEMS, TIMERS

_CLOCK = {
    "HassGetCurrentTime": re.compile(
        r"(what time (is it|it is)|(whats|what is|tell me|know) the (current )?time|^time)"
        r"( (right )?now)?$"
    ),
    "HassGetCurrentDate": re.compile(
        r"(what (day|date) is (it|today)|(whats|what is|tell me) (the|todays) date|^date)( today)?$"
    ),
}
_TIMER = re.compile(r"\btimers?\b|\b(time|long) is (left|remaining)")
_AHEAD = re.compile(r"\b(week|weekend|forecast|will|going to|later|tonight|umbrella|high|low)\b")
_AGENDAS = ("todo", "calendar")
_MOST_AGENDAS = 6
_WEEK = 7


@dataclass(frozen=True)
class Findings:
    """Facts for the model, or else a finished answer."""

    lines: tuple[str, ...] = ()
    answer: str | None = None
    devices: Devices = ()


def asks_the_clock(clause: Clause) -> bool:
    """Tell whether a question is about the time, the date or a timer."""
    return any(pattern.search(clause.said) for pattern in (*_CLOCK.values(), _TIMER))


@dataclass(frozen=True)
class Lookup:
    """Reads the home for one turn."""

    hass: HomeAssistant
    house: House
    replies: Replies
    context: Context
    is_english: bool

    async def find(self, clause: Clause, situation: Situation) -> Findings:
        """Return what there is to know about a question."""
        clause = clause if self.is_english else replace(clause, said="")
        hint, now = next(iter(clause.texts), "").lower(), dt_util.now()
        for intent, pattern in _CLOCK.items():
            if pattern.search(clause.said or hint):
                slots = {"time": now.time(), "date": now.date()}
                return Findings(answer=self.replies.response(intent, [], slots))
        devices = sources_for(clause, situation)
        if _TIMER.search(clause.said or hint) and not any("timer" in d.own_words for d in devices):
            return await self._timers()
        if devices:
            return await self._read(clause, devices)
        if names_something_missing(clause, situation) or re.match(r"(is|are) the ", clause.said):
            return Findings(answer=self.replies.missing(label_of(clause, situation)))
        return Findings((f"It is {now:%A %Y-%m-%d %H:%M}.",) if hint in ("time", "date") else ())

    async def _read(self, clause: Clause, devices: Devices) -> Findings:
        said, day = clause.said, _day_in(clause.said)
        if sources := [device for device in devices if device.domain in _AGENDAS]:
            agendas = [await self._agenda(source, day) for source in sources[:_MOST_AGENDAS]]
            read = [agenda for agenda in agendas if agenda]
            if not read:
                return Findings(answer=self.replies.phrase("failed", facts.listed(sources)))
            lines = tuple(line for agenda in read for line in agenda.lines())
            return Findings(lines, read_out(said, read) if said else None, devices)
        ahead: list[str] = []
        if devices[0].domain == "weather" and (not said or day or _AHEAD.search(said)):
            ahead = await self._forecast(devices[0], day)
        spoken = answer(clause, devices) if said else None
        is_other_day = day not in (None, dt_util.now().date()) and devices[0].domain == "weather"
        if spoken and is_other_day:
            spoken = " ".join(ahead) or self.replies.phrase("no_forecast")
        elif spoken:
            spoken = " ".join([spoken, *ahead[:3]])
        return Findings((*facts.states(devices), *ahead), spoken, devices)

    async def _timers(self) -> Findings:
        result = await self.house.call(TIMERS, {})
        data: Mapping[str, Any] = result.data
        if result.error:
            return Findings(answer=self.replies.phrase("no_timer_support"))
        return Findings(answer=self.replies.response(TIMERS, [], data["speech_slots"]))

    async def _agenda(self, source: Device, day: date | None) -> Agenda | None:
        if source.domain == "todo":
            result = await self.house.call(ITEMS, {"todo_list": source.alias})
        else:
            result = await self.house.call(EVENTS, {"calendar": source.alias, "range": "week"})
        data: Mapping[str, Any] = result.data
        if result.error:
            return None
        if source.domain == "todo":
            return Agenda(source.name, [Entry.of(item) for item in data["items"]])
        events = [e for e in data["events"] if not day or e["start"][:10] <= str(day) < e["end"]]
        period = facts.when(day) if day else "in the next seven days"
        return Agenda(source.name, [Entry.of(event) for event in events], period)

    async def _forecast(self, weather: Device, day: date | None) -> list[str]:
        """Ask the entity itself, as the Assist API has no tool for forecasts."""
        features = weather.state.attributes.get("supported_features", 0)
        if not features & WeatherEntityFeature.FORECAST_DAILY:
            return []
        try:
            response: Any = await self.hass.services.async_call(
                "weather",
                "get_forecasts",
                {"entity_id": weather.entity_id, "type": "daily"},
                blocking=True,
                context=self.context,
                return_response=True,
            )
        except HomeAssistantError:
            return []
        return facts.forecast(response[weather.entity_id]["forecast"][:_WEEK], day)


def _day_in(said: str) -> date | None:
    """Return the day of the coming week that a question names."""
    today = dt_util.now().date()
    days = {f"{(day := today + timedelta(ahead)):%A}".lower(): day for ahead in range(_WEEK)}
    days |= {"today": today, "todays": today, "tonight": today}
    days |= dict.fromkeys(("tomorrow", "tomorrows"), today + timedelta(1))
    named = {days[word] for word in said.split() if word in days}
    return named.pop() if len(named) == 1 else None
