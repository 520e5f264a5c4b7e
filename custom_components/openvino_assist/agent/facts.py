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
        return f"{plain(device.name)} is {plain(value)}{'' if unit in ('%', '°C', '°F') else ' '}{unit}"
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
    lines = [
        f"{describe(device)}{f' ({plain(device.area.names[0])})' if _needs_room(device) and device.area else ''}."
        for device in devices[:MOST_FACTS]
    ]
    return lines + _left_out(len(devices))


def items(name: str, found: Sequence[Mapping[str, Any]]) -> str:
    """Return a to-do list as a sentence."""
    texts = [
        plain(item["summary"]) + (f" (due {when(_moment(item['due']))})" if item.get("due") else "")
        for item in found[:MOST_FACTS]
    ]
    if not found:
        return f"{plain(name)} is empty."
    count = "1 item" if len(found) == 1 else f"{len(found)} items"
    return " ".join([f"{plain(name)} has {count}: {'; '.join(texts)}.", *_left_out(len(found))])


def events(name: str, found: Sequence[Mapping[str, Any]], period: str) -> list[str]:
    """Return a calendar's events, with those that repeat on one line."""
    if not found:
        return [f"{plain(name)} has no events {period}."]
    times: dict[str, list[str]] = {}
    for event in found[:MOST_FACTS]:
        what = plain(event["summary"])
        what += f" at {plain(event['location'])}" if event.get("location") else ""
        what += f" ({plain(event['description'])})" if event.get("description") else ""
        times.setdefault(what, []).append(when(_moment(event["start"])))
    lines = [
        f"- {what}{f', {len(starts)} times' if starts[1:] else ''}: {', '.join(starts)}"
        for what, starts in times.items()
    ]
    return [f"Events {period} in {plain(name)}:", *lines, *_left_out(len(found))]


def forecast(days: Sequence[Mapping[str, Any]]) -> list[str]:
    """Return a line for each day of a forecast."""
    return [
        f"{when(dt_util.as_local(datetime.fromisoformat(day['datetime'])).date()).capitalize()}: "
        f"{_SPOKEN.get(day.get('condition', ''), day.get('condition'))}"
        + "".join(
            f", {label} {plain(day[key])}°"
            for label, key in (("high", "temperature"), ("low", "templow"))
            if day.get(key) is not None
        )
        + "."
        for day in days
    ]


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


def _needs_room(device: Device) -> bool:
    return device.area is not None and device.area.names[0].lower() not in device.name.lower()


def _left_out(count: int) -> list[str]:
    return [f"{count - MOST_FACTS} more are not shown."] if count > MOST_FACTS else []


def _moment(text: str) -> date:
    return dt_util.parse_date(text) or datetime.fromisoformat(text)


def _distance(first: Sequence[int], second: Sequence[int]) -> float:
    scale = 255 / (max(first) or 1)
    return sum((a * scale - b) ** 2 for a, b in zip(first, second, strict=True))
