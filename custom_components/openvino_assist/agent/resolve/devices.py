"""Works out the action that does to one entity what a wish asks."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from homeassistant.components.cover import CoverEntityFeature
from homeassistant.components.media_player.const import MediaPlayerEntityFeature
from homeassistant.components.vacuum.const import VacuumEntityFeature
from homeassistant.const import UnitOfTemperature
from homeassistant.util.unit_conversion import TemperatureConverter

from ..action import Action
from ..home import VERBS, Entity, Home, Target
from ..language.amounts import Value
from ..plan import Problem, Step
from ..proposal import Wish

type Call = tuple[str, dict[str, Any]]

_SEARCHES = MediaPlayerEntityFeature.SEARCH_MEDIA | MediaPlayerEntityFeature.PLAY_MEDIA
_SCALES = {"celsius": UnitOfTemperature.CELSIUS, "fahrenheit": UnitOfTemperature.FAHRENHEIT}
_DIMMEST, _DIMMED = 5, 50
_WHITES = range(1000, 12_001)
# What a service does, whichever verb led to it.
_EFFECTS = {
    "turn_on": "turn_on press",
    "turn_off": "turn_off",
    "open": "open_cover open_valve",
    "close": "close_cover close_valve",
    "lock": "lock",
    "unlock": "unlock",
    "start": "start start_mowing clean_area",
    "stop": "stop_cover",
    "dock": "return_to_base dock",
    "play": "play_media",
    "resume": "media_play",
    "pause": "media_pause",
    "next": "media_next_track",
    "previous": "media_previous_track",
}
_EFFECT_OF = {service: effect for effect, names in _EFFECTS.items() for service in names.split()}
_PAIRS = {"turn_on": "turn_off", "open": "close", "unlock": "lock", "start": "dock"}
_PAIRS |= {"resume": "pause", "play": "pause", "mute": "unmute", "next": "previous"}
_OPPOSITES = {second: first for first, second in _PAIRS.items()} | _PAIRS | {"pause": "resume"}
# The state that an effect leads to, which needs no undoing if the entity was in it.
_RESULTS = {"turn_on": "on", "turn_off": "off", "open": "open", "close": "closed"}
_RESULTS |= {"lock": "locked", "unlock": "unlocked", "pause": "paused", "resume": "playing"}


@dataclass(frozen=True)
class _Dial:
    """An entity's level: its field, its attribute and the factor to percent, and "a bit"."""

    field: str
    attribute: str
    scale: float = 1
    step: float = 25


_DIALS = {
    "light": _Dial("brightness_pct", "brightness", 100 / 255),
    "cover": _Dial("position", "current_position"),
    "valve": _Dial("position", "current_position"),
    "media_player": _Dial("volume_level", "volume_level", 100, 10),
    "fan": _Dial("percentage", "percentage"),
    "climate": _Dial("temperature", "temperature", step=1),
    "humidifier": _Dial("humidity", "humidity", step=5),
}


class _Cannot(Exception):
    """An entity can't do as it is asked; the argument names the phrase that says why."""


def step_for(wish: Wish, entity: Entity, home: Home) -> Step | Problem:
    """Return the step for one entity, with what ends it and what undoes it."""
    try:
        service, data = _call(wish, entity, home)
    except _Cannot as err:
        return Problem(str(err), wish, (entity,), wish.text)
    if service == "volume_mute":
        effect = wish.verb
    else:
        effect = "set" if data and service == VERBS["set"].services.get(entity.domain) else ""
        effect = effect or _EFFECT_OF.get(service, "set")
    is_opening = effect in ("turn_on", "open", "unlock") or bool(data.get("position"))
    opens = is_opening and home.may_open(entity)
    step = Step(effect, _action(entity, service, data), wish, (entity,), opens)
    step = replace(step, reverse=_reverse(effect, entity))
    running = {"turn_off": "on", "pause": "playing"}.get(effect)
    if not wish.duration or (running and not wish.delay and not entity.is_(running)):
        return step  # What is at rest already is not started when the break ends.
    ending = Wish(_OPPOSITES.get(effect, "")) if effect != "set" else step.reverse
    # Undoing a lock or a closed valve would open it, with nobody there to ask.
    if not ending or entity.domain not in VERBS.get(ending.verb, VERBS["check"]).services:
        return Problem("not_then", wish, (entity,))
    closing = step_for(ending, entity, home)
    if isinstance(closing, Problem) or closing.opens or entity.domain in ("scene", "button"):
        return Problem("not_then", wish, (entity,))
    return replace(step, closing=closing.action)


def _action(entity: Entity, service: str, data: Mapping[str, Any]) -> Action:
    domain = "homeassistant" if entity.domain == "group" else entity.domain
    return Action("service", f"{domain}.{service}", data, entity.entity_id)


def _reverse(effect: str, entity: Entity) -> Wish | None:
    """Return the wish that would bring an entity back to how it is now."""
    target = Target(among=(entity.entity_id,))
    if effect != "set":
        verb = _OPPOSITES.get(effect)
        is_done = effect in _RESULTS and entity.is_(_RESULTS[effect])
        can = verb and entity.domain in VERBS[verb].services
        return Wish(verb, target) if verb and can and not is_done else None
    if entity.state.state == "off" and entity.domain in ("light", "fan"):
        return Wish("turn_off", target)
    attributes, level = entity.attributes, _level(entity)
    white = attributes.get("color_temp_kelvin")
    color = {"rgb_color": attributes["rgb_color"]} if attributes.get("rgb_color") else {}
    value = Value(level, kelvin=white)
    return Wish("set", target, value, arguments={} if white else color) if value else None


def _call(wish: Wish, entity: Entity, home: Home) -> Call:
    verb, service = wish.verb, VERBS[wish.verb].services[entity.domain]
    is_set = verb in ("set", "increase", "decrease") or (wish.value and VERBS[verb].opens)
    if (is_set or (wish.value and verb == "close")) and entity.domain in _DIALS:
        return _adjustment(wish, entity)
    if wish.value and entity.domain != "scene":
        raise _Cannot("unsupported")
    if service == "toggle":
        return "turn_on" if entity.is_("off") else "turn_off", {}
    if service == "play_media":
        if not entity.supports(_SEARCHES):
            raise _Cannot("unsupported")
        return service, {"search_query": wish.text}
    if service == "media_play" and entity.is_("off"):
        return "turn_on", {}
    if service == "volume_mute":
        return service, {"is_volume_muted": verb == "mute"}
    if service == "start" and entity.supports(VacuumEntityFeature.CLEAN_AREA):
        said = home.terms(wish.target.words) - home.terms(*entity.names)
        if areas := [a.id for a in home.areas if any(home.terms(n) <= said for n in a.names)]:
            return "clean_area", {"cleaning_area_id": areas}
    return service, {}


def _adjustment(wish: Wish, entity: Entity) -> Call:
    value, domain = wish.value, entity.domain
    if value.mode:
        if value.mode not in entity.attributes.get("available_modes", ()):
            raise _Cannot("unsupported")
        return "set_mode", {"mode": value.mode}
    if value.kelvin and value.kelvin not in _WHITES:
        raise _Cannot("out_of_range")
    colors = {"color_name": value.color or None, "color_temp_kelvin": value.kelvin}
    data = {key: item for key, item in colors.items() if item is not None} | dict(wish.arguments)
    modes = set(entity.attributes.get("supported_color_modes") or ())
    if data and not modes - {"onoff", "brightness"}:
        raise _Cannot("unsupported")  # Home Assistant would silently drop it.
    if wish.verb in ("increase", "decrease") and not value and domain in ("cover", "valve"):
        return VERBS["open" if wish.verb == "increase" else "close"].services[domain], {}
    if wish.verb == "increase" and value.level is None and domain == "light" and entity.is_("off"):
        return "turn_on", data
    if (level := _wanted_level(wish, entity)) is None:
        if not data:
            raise _Cannot("no_value")
        return "turn_on", data
    limits = entity.attributes if domain == "climate" else {}
    if not limits.get("min_temp", 0) <= level <= limits.get("max_temp", 100):
        raise _Cannot("out_of_range")
    return _setting(wish, entity, level, data)


def _setting(wish: Wish, entity: Entity, level: float, data: dict[str, Any]) -> Call:
    domain = entity.domain
    if domain in ("cover", "valve"):
        is_plain = not entity.supports(CoverEntityFeature.SET_POSITION)
    else:
        is_plain = entity.attributes.get("supported_color_modes") == ["onoff"]
    if is_plain or (domain == "light" and level == 0):
        is_lit = domain == "light" and wish.verb == "increase" and entity.is_("off")
        if level not in (0, 100) and not is_lit:
            raise _Cannot("unsupported")
        return VERBS["turn_on" if level else "turn_off"].services[domain], {}
    number = {"climate": level, "media_player": round(level) / 100}.get(domain, round(level))
    return VERBS["set"].services[domain], data | {_DIALS[domain].field: number}


def _wanted_level(wish: Wish, entity: Entity) -> float | None:
    level, unit, domain = wish.value.level, wish.value.unit, entity.domain
    is_relative = wish.verb in ("increase", "decrease")
    if (
        level is not None
        and unit not in ("", "bit")
        and (unit == "percent") == (domain == "climate")
    ):
        raise _Cannot("unsupported")
    if level is not None and unit in _SCALES:
        convert = (
            TemperatureConverter.convert_interval if is_relative else TemperatureConverter.convert
        )
        level = (
            round(convert(level, _SCALES[unit], entity.hass.config.units.temperature_unit) * 2) / 2
        )
    if level is not None and domain == "media_player" and 0 < level < 1:
        level *= 100
    if not is_relative:
        return 100 - level if level is not None and wish.verb == "close" else level
    change, now = (
        (level or _DIALS[domain].step) * (1 if wish.verb == "increase" else -1),
        _level(entity),
    )
    if domain == "light":  # Dimming never switches a light off.
        return _DIMMED if now is None else min(max(now + change, _DIMMEST), 100)
    if now is None and domain != "fan":
        raise _Cannot("unsupported")
    return (now or 0) + change if domain == "climate" else min(max((now or 0) + change, 0), 100)


def _level(entity: Entity) -> float | None:
    dial = _DIALS.get(entity.domain)
    found = entity.attributes.get(dial.attribute) if dial else None
    return None if dial is None or found is None else float(found) * dial.scale
