"""Simulated sensors, lists, calendars, weather, the sun and satellites."""

from collections.abc import AsyncIterable, Callable, Mapping
from datetime import date, datetime, timedelta
from typing import Any, ClassVar
from uuid import uuid4

from homeassistant.components import (
    assist_satellite,
    binary_sensor,
    calendar,
    intent,
    scene,
    sensor,
    todo,
    weather,
)
from homeassistant.components.assist_satellite.entity import AssistSatelliteState
from homeassistant.core import HomeAssistant
from homeassistant.helpers import sun
from homeassistant.helpers.entity import Entity
from homeassistant.util import dt as dt_util

from .const import DOMAIN
from .entity import SimulatedEntity, Switchable

Values = Mapping[str, Any]

_FORECASTS = {
    "forecast": weather.WeatherEntityFeature.FORECAST_DAILY,
    "twice_daily_forecast": weather.WeatherEntityFeature.FORECAST_TWICE_DAILY,
    "hourly_forecast": weather.WeatherEntityFeature.FORECAST_HOURLY,
}


class Plain(SimulatedEntity):
    """An entity of any other domain, which only shows its fixture."""

    @property
    def extra_state_attributes(self) -> Values:
        """Return the fixture's attributes."""
        return {k: v for k, v in self.values.items() if k not in ("state", "available")}


class BinarySensor(Switchable, binary_sensor.BinarySensorEntity):
    """A binary sensor."""


class Sensor(SimulatedEntity, sensor.SensorEntity):
    """A sensor that reports in the unit of its fixture."""

    renamed: ClassVar[Mapping[str, str]] = {"unit_of_measurement": "native_unit_of_measurement"}

    def settle(self, state: str | None, given: Values) -> None:
        """Take on a value."""
        if self.device_class == "temperature":
            self.assign(suggested_unit_of_measurement=self.native_unit_of_measurement)
        if state is not None:
            is_time = self.device_class in ("timestamp", "date")
            self.assign(native_value=_moment(state) if is_time else state)


class Weather(SimulatedEntity, weather.WeatherEntity):
    """The weather, with those of the daily, twice-daily and hourly forecasts that it is given."""

    defaults: ClassVar[Values] = {"condition": "sunny"}
    features = weather.WeatherEntityFeature
    renamed: ClassVar[Mapping[str, str]] = {
        "daily_forecast": "forecast",
        **{
            name: f"native_{name}"
            for measure in ("temperature", "wind_speed", "pressure")
            for name in (measure, f"{measure}_unit")
        },
    }

    def settle(self, state: str | None, given: Values) -> None:
        """Take on a condition."""
        if state is not None:
            self.assign(condition=state)
        offered = (feature for key, feature in _FORECASTS.items() if self.values.get(key))
        self.assign(supported_features=weather.WeatherEntityFeature(sum(offered)))

    async def async_forecast_daily(self) -> list[weather.Forecast] | None:
        """Return the forecast, from today on."""
        return self._forecast("forecast", dt_util.now(), timedelta(days=1))

    async def async_forecast_twice_daily(self) -> list[weather.Forecast] | None:
        """Return the forecast for each day and each night, from 6 this morning on."""
        morning = dt_util.start_of_local_day() + timedelta(hours=6)
        halves = self._forecast("twice_daily_forecast", morning, timedelta(hours=12))
        return [half | {"is_daytime": count % 2 == 0} for count, half in enumerate(halves)]

    async def async_forecast_hourly(self) -> list[weather.Forecast] | None:
        """Return the forecast, from this hour on."""
        hour = dt_util.now().replace(minute=0, second=0, microsecond=0)
        return self._forecast("hourly_forecast", hour, timedelta(hours=1))

    def _forecast(self, key: str, start: datetime, step: timedelta) -> list[Any]:
        return [
            {"datetime": (start + ahead * step).isoformat()}
            | (entry if isinstance(entry, dict) else {"condition": entry})
            for ahead, entry in enumerate(self.values.get(key) or ())
        ]


class Sun(SimulatedEntity):
    """The sun over the home, as it stood at the last reset. The real one can't travel in time."""

    @property
    def state(self) -> str:
        """Return whether it is up."""
        return "above_horizon" if sun.is_up(self.hass) else "below_horizon"

    @property
    def extra_state_attributes(self) -> Values:
        """Return its next rising and setting."""
        return {
            name: sun.get_astral_event_next(self.hass, event).isoformat()
            for name, event in (("next_rising", "sunrise"), ("next_setting", "sunset"))
        }


class TodoList(SimulatedEntity, todo.TodoListEntity):
    """A to-do list."""

    defaults: ClassVar[Values] = {
        "todo_items": [],
        "supported_features": todo.TodoListEntityFeature(7),
    }
    features = todo.TodoListEntityFeature

    def settle(self, state: str | None, given: Values) -> None:
        """Take on the items; the state is their count."""
        if "todo_items" in given:
            self.assign(todo_items=[_todo_item(item) for item in given["todo_items"] or ()])

    async def async_create_todo_item(self, item: todo.TodoItem) -> None:
        """Add an item."""
        item.uid = uuid4().hex
        self.change(todo_items=[*self.values["todo_items"], item])

    async def async_update_todo_item(self, item: todo.TodoItem) -> None:
        """Replace an item."""
        items = self.values["todo_items"]
        self.change(todo_items=[item if old.uid == item.uid else old for old in items])

    async def async_delete_todo_items(self, uids: list[str]) -> None:
        """Remove items."""
        self.change(todo_items=[old for old in self.values["todo_items"] if old.uid not in uids])


class Calendar(SimulatedEntity, calendar.CalendarEntity):
    """A calendar, which can be written to unless its `supported_features` are 0."""

    defaults: ClassVar[Values] = {
        "events": [],
        "created": [],
        "supported_features": calendar.CalendarEntityFeature.CREATE_EVENT,
    }
    features = calendar.CalendarEntityFeature

    def settle(self, state: str | None, given: Values) -> None:
        """Take on the events; the state follows from them."""
        if "events" in given:
            self.assign(events=[_event(event) for event in given["events"] or ()])

    @property
    def created(self) -> list[calendar.CalendarEvent]:
        """The events that were added since the last reset."""
        return list(self.values["created"])

    @property
    def events(self) -> list[calendar.CalendarEvent]:
        """All events, the earliest first."""
        return sorted(self.values["events"] + self.created, key=lambda e: e.start_datetime_local)

    async def async_create_event(self, **kwargs: Any) -> None:
        """Add an event."""
        event = _event(kwargs | {"start": kwargs["dtstart"], "end": kwargs["dtend"]})
        self.change(created=[*self.created, event])

    def _async_write_ha_state(self) -> None:
        """Set no alarm for the next event, whose time may only be pretended."""
        Entity._async_write_ha_state(self)

    @property
    def event(self) -> calendar.CalendarEvent | None:
        """Return the current or next event."""
        now = dt_util.now()
        return next((e for e in self.events if e.end_datetime_local > now), None)

    async def async_get_events(
        self, hass: HomeAssistant, start_date: datetime, end_date: datetime
    ) -> list[calendar.CalendarEvent]:
        """Return the events that overlap a period."""
        return [
            event
            for event in self.events
            if event.end_datetime_local > start_date and event.start_datetime_local < end_date
        ]


class Scene(SimulatedEntity, scene.Scene):
    """A scene, whose `entities` attribute has the form of a test's set-up."""

    async def async_activate(self, **kwargs: Any) -> None:
        """Put the scene's entities into their states."""
        for entity_id, change in self.values.get("entities", {}).items():
            self.hass.data[DOMAIN].entities[entity_id].load(change)


class Satellite(SimulatedEntity, assist_satellite.AssistSatelliteEntity):
    """A voice satellite that records its timers, announcements and pipeline events."""

    _attr_supported_features = assist_satellite.AssistSatelliteEntityFeature.ANNOUNCE
    _on_event: Callable[[Any], None] | None = None

    def reset(self) -> None:
        """Forget what was recorded."""
        super().reset()
        self.announcements: list[str] = []
        self.timer_events: list[tuple[intent.TimerEventType, intent.TimerInfo]] = []
        self.pipeline_events: list[Any] = []

    async def async_added_to_hass(self) -> None:
        """Offer timers."""
        await super().async_added_to_hass()
        assert self.device_entry, "a satellite needs a device"
        self.async_on_remove(
            intent.async_register_timer_handler(
                self.hass, self.device_entry.id, lambda *event: self.timer_events.append(event)
            )
        )

    def async_get_configuration(self) -> assist_satellite.AssistSatelliteConfiguration:
        """Offer no wake words."""
        return assist_satellite.AssistSatelliteConfiguration([], [], 0)

    async def async_set_configuration(
        self, config: assist_satellite.AssistSatelliteConfiguration
    ) -> None:
        """Keep the empty choice of wake words."""

    async def async_internal_announce(
        self, message: str | None = None, *args: Any, **kwargs: Any
    ) -> None:
        """Record an announcement, which needs no speech engine this way."""
        self.announcements.append(message or "")
        self._set_state(AssistSatelliteState.RESPONDING)
        self._set_state(AssistSatelliteState.IDLE)

    def on_pipeline_event(self, event: Any) -> None:
        """Record a pipeline event."""
        self.pipeline_events.append(event)
        if self._on_event:
            self._on_event(event)

    @property
    def tts_options(self) -> dict[str, Any]:
        """Ask for replies in a form that can be played as it arrives."""
        return {"preferred_format": "wav"}

    async def async_listen(
        self, audio: AsyncIterable[bytes], on_event: Callable[[Any], None]
    ) -> None:
        """Run the preferred assistant, in a new conversation, on what the microphone hears."""
        self._conversation_id, self._on_event = None, on_event
        await self.async_accept_pipeline_from_satellite(audio)
        self._on_event = None
        self.tts_response_finished()


def _moment(value: str | date) -> date:
    moment = dt_util.parse_date(str(value)) or datetime.fromisoformat(str(value))
    return dt_util.as_local(moment) if isinstance(moment, datetime) else moment


def _todo_item(item: str | Values) -> todo.TodoItem:
    fields: Values = {"summary": item} if isinstance(item, str) else item
    return todo.TodoItem(
        summary=fields["summary"],
        uid=uuid4().hex,
        status=todo.TodoItemStatus(fields.get("status") or "needs_action"),
        due=_moment(fields["due"]) if fields.get("due") else None,
        description=fields.get("description"),
    )


def _event(event: Values) -> calendar.CalendarEvent:
    return calendar.CalendarEvent(
        start=_moment(event["start"]),
        end=_moment(event["end"]),
        summary=event["summary"],
        description=event.get("description"),
        location=event.get("location"),
    )
