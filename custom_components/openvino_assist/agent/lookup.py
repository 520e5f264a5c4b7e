"""Fetches the fresh facts that a question needs, and no others."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any

from homeassistant.components.weather.const import WeatherEntityFeature
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from . import facts
from .clauses import Clause
from .home import Device
from .house import House
from .questions import SOURCES, answer, label_of, names_something_missing, sources_for
from .replies import Replies
from .targets import Devices, Situation
from .verbs import EVENTS, ITEMS, TIMERS

_CLOCK = {
    "HassGetCurrentTime": re.compile(
        r"(what time is it|(whats|what is|tell me|know) the (current )?time|^time)( (right )?now)?$"
    ),
    "HassGetCurrentDate": re.compile(
        r"(what (day|date) is (it|today)|(whats|what is|tell me) (the|todays) date|^date)( today)?$"
    ),
}
_TIMER = re.compile(r"\btimers?\b|\b(time|long) is (left|remaining)")
_LATER = re.compile(
    r"\b(tomorrow|week|weekend|forecast|will|going to|later|tonight|(?!to)\w+day)\b"
)
_READ_OUT = re.compile(
    r"(whats|what is|what do (i|we) have) on |(read|show|list|tell me whats|how many (items|things|tasks))"
)
_MOST_SOURCES = 4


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
        hint = next(iter(clause.texts), "").lower()
        now = dt_util.now()
        for intent, pattern in _CLOCK.items():
            if pattern.search(clause.said if self.is_english else hint):
                slots = {"time": now.time(), "date": now.date()}
                return Findings(answer=self.replies.response(intent, [], slots))
        if not self.is_english:
            clause = replace(clause, said="")
        devices = sources_for(clause, situation)
        if _TIMER.search(clause.said or hint) and not any("timer" in d.own_words for d in devices):
            return await self._timers()
        if not devices:
            if names_something_missing(clause, situation) or re.match(
                r"(is|are) (the|my) ", clause.said
            ):
                return Findings(answer=self.replies.missing(label_of(clause, situation)))
            return Findings(
                (f"It is {now:%A, %B} {now.day}, {now:%Y, %H:%M}.",)
                if hint in ("time", "date")
                else ()
            )
        lines = facts.states([d for d in devices if d.domain not in ("todo", "calendar")])
        for source in [device for device in devices if device.domain in SOURCES][:_MOST_SOURCES]:
            lines += await self._read(source, clause.said)
        spoken = answer(clause, devices) if self.is_english else None
        if all(device.domain == "todo" for device in devices) and _READ_OUT.match(clause.said):
            spoken = " ".join(lines)
        return Findings(tuple(lines), spoken, devices)

    async def _timers(self) -> Findings:
        result = await self.house.call(TIMERS, {})
        data: Mapping[str, Any] = result.data
        if result.error:
            return Findings(answer=self.replies.phrase("no_timer_support"))
        return Findings(answer=self.replies.response(TIMERS, [], data["speech_slots"]))

    async def _read(self, source: Device, said: str) -> list[str]:
        if source.domain == "weather":
            return await self._forecast(source) if not said or _LATER.search(said) else []
        is_today = bool(re.search(r"\b(today|tonight)\b", said))
        if source.domain == "todo":
            result = await self.house.call(ITEMS, {"todo_list": source.name})
        else:
            span = "today" if is_today else "week"
            result = await self.house.call(EVENTS, {"calendar": source.name, "range": span})
        data: Mapping[str, Any] = result.data
        if result.error:
            return [f"{facts.plain(source.name)} can't be read."]
        if source.domain == "todo":
            return [facts.items(source.name, data["items"])]
        if "tomorrow" in said and not is_today:
            day = str(dt_util.now().date() + timedelta(days=1))
            found = [e for e in data["events"] if e["start"][:10] <= day < e["end"]]
            return facts.events(source.name, found, "tomorrow")
        return facts.events(source.name, data["events"], "today" if is_today else "this week")

    async def _forecast(self, weather: Device) -> list[str]:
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
            return ["There is no forecast."]
        return facts.forecast(response[weather.entity_id]["forecast"][:7])
