"""An entity's state in words."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime
from typing import Any

from homeassistant.util import dt as dt_util

from ..home import Entity
from ..language import listed
from .wording import Wording, plain, sentence

# An attribute that is a level, and its factor to percent.
_LEVELS = {
    "light": ("brightness", 100 / 255),
    "fan": ("percentage", 1),
    "cover": ("current_position", 1),
    "valve": ("current_position", 1),
    "media_player": ("volume_level", 100),
    "humidifier": ("humidity", 1),
}


def state_word(state: str, wording: Wording, domain: str = "", device_class: str = "") -> str:
    """Return a state as Home Assistant shows it for a kind of entity, or as our file has it."""
    own = listed(wording.language.data.get("states", {}).get(state, ""))
    if own and domain != "binary_sensor":
        return own[0]
    keys = (f"{domain}.entity_component.{kind}.state.{state}" for kind in (device_class, "_"))
    shown = wording.translated(*keys)
    return shown[:1].lower() + shown[1:] if shown else plain(state.replace("_", " "))


def describe(entity: Entity, wording: Wording, *, brief: bool = False) -> str:
    """Return an entity's state as a sentence without its full stop."""
    attributes = entity.attributes
    state = state_word(entity.state.state, wording, entity.domain, entity.device_class)
    if entity.domain == "weather":
        return _weather(state, attributes, wording)
    if (unit := attributes.get("unit_of_measurement")) and entity.reading is not None:
        state = f"{plain(entity.reading)}{'' if unit in ('%', '°C', '°F') else ' '}{plain(unit)}"
    elif entity.device_class == "timestamp" and (at := dt_util.parse_datetime(entity.state.state)):
        state = wording.when(at)
    elif not brief:
        state = _detailed(entity, state, wording)
    return wording.phrase("is", names=plain(entity.name), state=state)


def forecast(days: Iterable[Mapping[str, Any]], wanted: date | None, wording: Wording) -> list[str]:
    """Return a sentence for one day of a forecast, or else for each."""
    told = []
    for day in days:
        when = dt_util.as_local(datetime.fromisoformat(day["datetime"])).date()
        if wanted in (None, when):
            state = state_word(day.get("condition") or "", wording, "weather")
            high = plain(day.get("temperature"))
            told.append(wording.phrase("forecast", day=wording.when(when), state=state, high=high))
    return [sentence(text) for text in told]


def _detailed(entity: Entity, state: str, wording: Wording) -> str:
    attributes = entity.attributes
    if (current := attributes.get("current_temperature")) is not None:
        ends = (attributes.get(f"target_temp_{end}") for end in ("low", "high"))
        targets = [t for t in (attributes.get("temperature"), *ends) if t is not None]
        if not targets:
            return f"{state}, {plain(current)}°"
        target = "–".join(map(plain, targets))
        return wording.phrase("heating", state=state, target=target, current=plain(current))
    if not entity.is_("on"):
        return state
    if title := attributes.get("media_title"):
        titles = (title, attributes.get("media_artist"))
        state = wording.phrase("playing", state=state, title=plain(", ".join(filter(None, titles))))
    name, factor = _LEVELS.get(entity.domain, ("", 1))
    if (level := attributes.get(name)) is not None:
        state = wording.phrase("level", state=state, level=round(level * factor))
    return state


def _weather(state: str, attributes: Mapping[str, Any], wording: Wording) -> str:
    def measured(name: str, space: str = "") -> str:
        return f"{plain(attributes[name])}{space}{attributes.get(f'{name}_unit', '')}"

    has = {name for name, value in attributes.items() if value is not None}
    if "temperature" not in has:
        return state
    parts = [wording.phrase("weather", state=state, temperature=measured("temperature"))]
    if wording.language.has_file and "humidity" in has:
        parts.append(wording.phrase("humidity", level=measured("humidity")))
    if wording.language.has_file and "wind_speed" in has:
        parts.append(wording.phrase("wind", speed=measured("wind_speed", " ")))
    return wording.joined(parts)
