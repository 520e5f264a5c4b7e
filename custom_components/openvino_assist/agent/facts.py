"""States as short sentences, for the user and for the model."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from typing import Any

from homeassistant.util import dt as dt_util
from homeassistant.util.color import COLORS

from .home import Device

MOST_FACTS = 25
_MOST_NAMED = 8
_LONGEST_TEXT = 120
_OPEN, _DETECTED = ("closed", "open"), ("clear", "detected")
_BINARY_STATES = {
    **dict.fromkeys(("door", "garage_door", "window", "opening"), _OPEN),
    **dict.fromkeys(("motion", "occupancy", "smoke", "gas", "tamper", "sound"), _DETECTED),
    "battery": ("normal", "low"),
    "lock": ("locked", "unlocked"),
    "moisture": ("dry", "wet"),
    "presence": ("away", "home"),
    "connectivity": ("disconnected", "connected"),
}
_SPOKEN = {
    "not_home": "away",
    "heat": "set to heat",
    "cool": "set to cool",
    "detected": "detecting something",
    "partlycloudy": "partly cloudy",
    "clear-night": "clear",
}
# An attribute, its factor, and how to say it.
_DETAILS: Mapping[str, Sequence[tuple[str, float, str]]] = {
    "light": (("brightness", 100 / 255, "at {}% brightness"),),
    "fan": (("percentage", 1, "at {}% speed"),),
    "cover": (("current_position", 1, "at {}%"),),
    "valve": (("current_position", 1, "at {}%"),),
    "media_player": (
        ("media_title", 1, '"{}"'),
        ("media_artist", 1, "by {}"),
        ("volume_level", 100, "at {}% volume"),
    ),
    "climate": (
        ("temperature", 1, "with a target of {}°"),
        ("current_temperature", 1, "and the temperature is {}°"),
        ("current_humidity", 1, "with {}% humidity"),
    ),
    "water_heater": (("temperature", 1, "at {}°"),),
    "humidifier": (("humidity", 1, "with a target of {}%"),),
    "vacuum": (("battery_level", 1, "with {}% battery"),),
}
_PLAIN_COLORS = ("white", "red", "orange", "yellow", "green", "cyan", "blue", "purple", "pink")


def plain(value: object) -> str:
    """Return text from the home on one line and of bounded length, or a tidy number."""
    if isinstance(value, float):
        return f"{round(value, 2):.10g}"
    text = " ".join(str(value).split())
    return text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}…"


def joined(words: Iterable[str], joint: str = "and") -> str:
    """Return words as a spoken list of bounded length."""
    *first, last = list(dict.fromkeys(words)) or [""]
    if len(first) >= _MOST_NAMED:
        first, last = first[: _MOST_NAMED - 1], f"{len(first) - _MOST_NAMED + 2} more"
    return f"{', '.join(first)} {joint} {last}" if first else last


def listed(devices: Sequence[Device], joint: str = "and") -> str:
    """Return the names of devices, with the room where two have the same."""
    names = [device.name for device in devices]
    return joined(
        (
            f"{d.name} in the {d.area.names[0]}" if d.area and names.count(d.name) > 1 else d.name
            for d in devices
        ),
        joint,
    )


def state_of(device: Device) -> str:
    """Return a state in the words of its device class."""
    state = device.state.state
    if device.domain == "binary_sensor" and state in ("off", "on"):
        return _BINARY_STATES.get(device.device_class, ("off", "on"))[state == "on"]
    return state


def reading(device: Device) -> float | None:
    """Return the number that a device measures."""
    attributes = device.state.attributes
    try:
        return float(
            attributes.get("current_temperature", attributes.get("temperature", device.state.state))
        )
    except (TypeError, ValueError):
        return None


def describe(device: Device, *, brief: bool = False) -> str:
    """Return a device's state as a sentence without its full stop."""
    state, attributes = state_of(device), device.state.attributes
    if device.domain == "weather":
        return _weather(device)
    if (unit := attributes.get("unit_of_measurement")) and (value := reading(device)) is not None:
        space = "" if unit in ("%", "°C", "°F") else " "
        return f"{plain(device.name)} is {plain(value)}{space}{plain(unit)}"
    if device.device_class == "timestamp" and (moment := dt_util.parse_datetime(state)):
        state = when(moment)
    parts = [f"{plain(device.name)} is {plain(_SPOKEN.get(state, state.replace('_', ' ')))}"]
    if not brief and (state not in ("off", "closed") or device.domain == "climate"):
        for attribute, factor, wording in _DETAILS.get(device.domain, ()):
            if (found := attributes.get(attribute)) is not None:
                parts.append(wording.format(plain(found if factor == 1 else round(found * factor))))
        if (rgb := attributes.get("rgb_color")) and attributes.get("color_mode") != "color_temp":
            parts.append(f"in {min(_PLAIN_COLORS, key=lambda name: _distance(COLORS[name], rgb))}")
    return " ".join(parts)


def states(devices: Sequence[Device]) -> list[str]:
    """Return a line for each device, saying how many are left out."""
    lines = [f"{describe(device)}{_room(device)}." for device in devices[:MOST_FACTS]]
    return lines + left_out(len(devices))


def left_out(count: int) -> list[str]:
    """Return a line about the facts beyond the limit, if there are any."""
    return [f"{count - MOST_FACTS} more are not shown."] if count > MOST_FACTS else []


def forecast(days: Sequence[Mapping[str, Any]], only: date | None) -> list[str]:
    """Return a sentence for each day of a forecast, or for only one."""
    lines = []
    for found in days:
        day = dt_util.as_local(datetime.fromisoformat(found["datetime"])).date()
        parts = [str(_SPOKEN.get(found.get("condition", ""), found.get("condition")))]
        parts += [
            f"a {label} of {plain(found[key])}°"
            for label, key in (("high", "temperature"), ("low", "templow"))
            if found.get(key) is not None
        ]
        if only in (None, day):
            lines.append(f"{when(day).capitalize()}: {joined(parts)}.")
    return lines


def when(moment: date) -> str:
    """Return a day or a time as people say it."""
    local = dt_util.as_local(moment) if isinstance(moment, datetime) else None
    day = local.date() if local else moment
    ahead = (day - dt_util.now().date()).days
    name = {-1: "yesterday", 0: "today", 1: "tomorrow"}.get(ahead)
    name = name or (f"{day:%A}" if 0 < ahead < 7 else f"{day:%B} {day.day}")
    return f"{name} at {local:%H:%M}" if local else name


def _weather(device: Device) -> str:
    attributes, state = device.state.attributes, device.state.state
    parts = [f"The weather outside is {_SPOKEN.get(state, state)}"]
    for attribute, wording in (
        ("temperature", "the temperature is {}{unit}"),
        ("humidity", "the humidity is {}%"),
        ("wind_speed", "the wind is {} {unit}"),
    ):
        if (value := attributes.get(attribute)) is not None:
            parts.append(wording.format(plain(value), unit=attributes.get(f"{attribute}_unit", "")))
    return joined(parts)


def _room(device: Device) -> str:
    room = plain(device.area.names[0]) if device.area else ""
    return "" if room.lower() in device.name.lower() else f" ({room})"


def _distance(first: Sequence[int], second: Sequence[int]) -> float:
    scale = 255 / (max(first) or 1)
    return sum((a * scale - b) ** 2 for a, b in zip(first, second, strict=True))
