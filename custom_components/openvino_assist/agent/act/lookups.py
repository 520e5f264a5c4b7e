"""Fetches what a state doesn't hold: a calendar's events, and the forecast."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any

from homeassistant.components.weather.const import WeatherEntityFeature
from homeassistant.const import WEEKDAYS
from homeassistant.core import Context, HomeAssistant
from homeassistant.util import dt as dt_util

from ..plan import Step
from .services import async_ask


async def async_look_up(hass: HomeAssistant, step: Step, context: Context) -> Mapping[str, Any]:
    """Return the events or the forecast of each entity that has them, by its id."""
    day, found = day_of(step.wish.query.day), {}
    start = dt_util.start_of_local_day(day)
    period = {"start_date_time": start, "end_date_time": start + timedelta(1 if day else 8)}
    for entity in step.entities:
        key = entity.entity_id
        if entity.state.state == "unavailable":
            continue
        if entity.domain == "calendar":
            agenda = await async_ask(hass, "calendar.get_events", key, period, context)
            found[key] = agenda["events"]
        elif entity.domain == "weather" and entity.supports(WeatherEntityFeature.FORECAST_DAILY):
            days = await async_ask(hass, "weather.get_forecasts", key, {"type": "daily"}, context)
            found[key] = days["forecast"]
    return found


def day_of(key: str) -> date | None:
    """Return the date that a key of the language's days stands for."""
    today = dt_util.now().date()
    if key in WEEKDAYS:
        return today + timedelta((WEEKDAYS.index(key) - today.weekday()) % 7)
    return today + timedelta(int(key)) if key else None
