"""Turns a verb and a device into a call of an Assist tool."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from homeassistant.components.cover import CoverEntityFeature
from homeassistant.components.media_player.const import MediaPlayerEntityFeature

from .clauses import Clause, Setting
from .home import Device
from .targets import Trouble
from .verbs import CANCEL_ALL, HUMIDIFIER_MODE, OFF, ON, SEARCH, VERBS

_LONGEST_WAIT = 7 * 24 * 3600
_SEARCHES = MediaPlayerEntityFeature.SEARCH_MEDIA | MediaPlayerEntityFeature.PLAY_MEDIA
_OPPOSITES = {
    ON: OFF,
    OFF: ON,
    "HassMediaPause": "HassMediaUnpause",
    "HassMediaPlayerMute": "HassMediaPlayerUnmute",
}


@dataclass(frozen=True)
class Step:
    """One call of a tool, which the guard has passed."""

    tool: str
    arguments: Mapping[str, Any] = field(default_factory=dict)
    device: Device | None = field(default=None, compare=False)
    delay: int = 0


@dataclass(frozen=True)
class _Dial:
    """A device's level: its slot, its attribute in the slot's unit, and a step of "a bit"."""

    slot: str
    attribute: str
    scale: float = 1
    step: float = 25


_DIALS = {
    "light": _Dial("brightness", "brightness", 100 / 255),
    "cover": _Dial("position", "current_position"),
    "valve": _Dial("position", "current_position"),
    "media_player": _Dial("volume_level", "volume_level", 100, 10),
    "fan": _Dial("percentage", "percentage"),
    "climate": _Dial("temperature", "temperature", step=1),
    "humidifier": _Dial("humidity", "humidity", step=5),
}


def steps_for(clause: Clause, device: Device) -> list[Step] | Trouble:
    """Return the steps that do to a device what a clause asks."""
    assert clause.verb is not None
    if max(clause.delay, clause.duration or 0) > _LONGEST_WAIT:
        return Trouble.OUT_OF_RANGE
    call = _call(clause, device)
    if isinstance(call, Trouble):
        return call
    tool, slots = call
    target: dict[str, Any] = {"name": device.entity_id}
    if tool == SEARCH:
        target = {"player_name": device.entity_id}
    if device.domain == "todo":
        return [Step(tool, target | {"item": item}, device, clause.delay) for item in clause.texts]
    steps = [Step(tool, target | slots, device, clause.delay)]
    if clause.duration:
        # Undoing a lock or a closed door would open it with nobody asking.
        if tool not in _OPPOSITES or (device.guarded and not VERBS[clause.verb].opens):
            return Trouble.SCHEDULED
        steps.append(Step(_OPPOSITES[tool], target, device, clause.delay + clause.duration))
    return steps


def step_without_device(clause: Clause) -> Step | Trouble:
    """Return the step for a timer or a broadcast."""
    assert clause.verb is not None
    verb = VERBS[clause.verb]
    text = next(iter(clause.texts), "")
    if verb.name == "broadcast":
        return (
            Step(verb.tools[""], {"message": text}, delay=clause.delay)
            if text
            else Trouble.NO_VALUE
        )
    if clause.excepted:
        return Trouble.MISSING  # Home Assistant cancels one timer or all.
    if verb.name == "cancel_timer" and clause.target.every:
        return Step(CANCEL_ALL)
    slots: dict[str, Any] = {"name": text} if text else {}
    if "duration" in verb.signature:
        if not clause.duration:
            return Trouble.NO_VALUE
        slots |= time_slots(clause.duration)
    elif clause.duration:
        slots |= {f"start_{unit}": count for unit, count in time_slots(clause.duration).items()}
    return Step(verb.tools[""], slots)


def time_slots(seconds: int) -> dict[str, int]:
    """Return a duration as Home Assistant's timers take it."""
    parts = {"hours": seconds // 3600, "minutes": seconds // 60 % 60, "seconds": seconds % 60}
    return {unit: count for unit, count in parts.items() if count}


def _call(clause: Clause, device: Device) -> tuple[str, dict[str, Any]] | Trouble:
    verb, domain = clause.verb or "", device.domain
    if clause.setting or (verb in ("set", "turn_up", "turn_down") and domain in _DIALS):
        return _adjustment(verb, clause.setting, device)
    if verb == "toggle":
        return ON if device.state.state == "off" else OFF, {}
    if verb == "play" and clause.texts:
        if not _supports(device, _SEARCHES):
            return Trouble.UNSUPPORTED
        return SEARCH, {"search_query": clause.texts[0]}
    if domain == "media_player" and verb == "start" and device.state.state == "off":
        return ON, {}
    return VERBS[verb].tools[domain], {}


def _adjustment(
    verb: str, setting: Setting, device: Device
) -> tuple[str, dict[str, Any]] | Trouble:
    domain, dial, level = device.domain, _DIALS.get(device.domain), setting.level
    if dial is None:
        return Trouble.UNSUPPORTED
    if setting.mode:
        is_known = setting.mode in device.state.attributes.get("available_modes", ())
        return (HUMIDIFIER_MODE, {"mode": setting.mode}) if is_known else Trouble.UNSUPPORTED
    if verb in ("turn_up", "turn_down") and (setting.relative or not setting):
        if level is None and domain in ("cover", "valve") and not setting.relative:
            return ON if verb == "turn_up" else OFF, {}
        if level is None and domain == "media_player":
            return "HassSetVolumeRelative", {"volume_step": verb.removeprefix("turn_")}
        level = _moved(device, dial, (level or dial.step) * (1 if verb == "turn_up" else -1))
        if level is None:
            return Trouble.UNSUPPORTED
    slots: dict[str, Any] = {"color": setting.color, "temperature": setting.kelvin}
    if level is not None:
        level *= 100 if domain == "media_player" and 0 < level < 1 else 1
        if not _in_range(device, level):
            return Trouble.OUT_OF_RANGE
        if domain in ("cover", "valve") and not _supports(device, CoverEntityFeature.SET_POSITION):
            return (ON if level else OFF, {}) if level in (0, 100) else Trouble.UNSUPPORTED
        slots[dial.slot] = level if domain == "climate" and level % 1 else round(level)
    slots = {slot: value for slot, value in slots.items() if value is not None}
    if domain == "light" and not _can_show(device, slots):
        return Trouble.UNSUPPORTED
    return (VERBS["set"].tools[domain], slots) if slots else Trouble.NO_VALUE


def _moved(device: Device, dial: _Dial, change: float) -> float | None:
    """Return the level after a relative change; "dim" never switches a light off."""
    now = device.state.attributes.get(dial.attribute)
    if device.domain == "climate":
        return None if now is None else float(now) + change
    if device.domain == "light":
        return 50 if now is None else min(max(float(now) * dial.scale + change, 5), 100)
    return min(max(float(now or 0) * dial.scale + change, 0), 100)


def _in_range(device: Device, level: float) -> bool:
    limits = device.state.attributes if device.domain == "climate" else {}
    return bool(limits.get("min_temp", 0) <= level <= limits.get("max_temp", 100))


def _can_show(light: Device, slots: Mapping[str, Any]) -> bool:
    """Tell whether a light has what is asked for: Home Assistant would silently drop it."""
    modes = set(light.state.attributes.get("supported_color_modes") or ())
    if "color" in slots or "temperature" in slots:
        return bool(modes - {"onoff", "brightness"})
    return modes != {"onoff"} or slots.get("brightness") in (0, 100, None)


def _supports(device: Device, features: int) -> bool:
    return bool(device.state.attributes.get("supported_features", 0) & features == features)
