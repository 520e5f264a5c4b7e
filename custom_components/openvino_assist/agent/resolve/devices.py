"""Works out the action that does to one entity what a wish asks."""

from dataclasses import replace
from typing import Any

from homeassistant.components.cover import CoverEntityFeature
from homeassistant.components.media_player.const import MediaPlayerEntityFeature
from homeassistant.components.vacuum.const import VacuumEntityFeature
from homeassistant.const import UnitOfTemperature
from homeassistant.util.unit_conversion import TemperatureConverter, TemperatureDeltaConverter

from ..action import Action
from ..home import VERBS, Entity, Home, Target
from ..home.entities import DIALS
from ..language.amounts import Value
from ..plan import Problem, Step
from ..proposal import Wish

type Call = tuple[str, dict[str, Any]]

_SEARCHES = MediaPlayerEntityFeature.SEARCH_MEDIA | MediaPlayerEntityFeature.PLAY_MEDIA
_SCALES = {"celsius": UnitOfTemperature.CELSIUS, "fahrenheit": UnitOfTemperature.FAHRENHEIT}
_SIGNS = {"increase": 1, "decrease": -1}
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


class _Cannot(Exception):
    """An entity can't do as it is asked; the argument names the phrase that says why."""


def step_for(wish: Wish, entity: Entity, home: Home) -> Step | Problem:
    """Return the step for one entity, with what ends it and what undoes it."""
    try:
        service, data = _call(wish, entity, home)
    except _Cannot as err:
        return Problem(str(err), wish, (entity,), wish.text)
    effect = "set" if data and service == "turn_on" else _EFFECT_OF.get(service, "set")
    effect = wish.verb if service == "volume_mute" else effect
    is_opening = effect in ("turn_on", "open", "unlock") or bool(data.get("position"))
    domain = "homeassistant" if entity.domain == "group" else entity.domain
    action = Action("service", f"{domain}.{service}", data, entity.entity_id)
    reverse = _reverse(effect, entity)
    is_done = effect in _RESULTS and entity.is_(_RESULTS[effect])
    opens = is_opening and home.may_open(entity)
    step = Step(effect, action, wish, (entity,), opens, reverse=None if is_done else reverse)
    running = {"turn_off": "on", "pause": "playing"}.get(effect)
    if not wish.duration or (running and not wish.delay and not entity.is_(running)):
        return step  # What is at rest already is not started when the break ends.
    closing = step_for(reverse, entity, home) if reverse else None
    # Undoing a lock or a closed valve would open it, with nobody there to ask.
    if not isinstance(closing, Step) or closing.opens:
        return Problem("not_then", wish, (entity,))
    return replace(step, closing=closing.action)


def _reverse(effect: str, entity: Entity) -> Wish | None:
    """Return the wish for the opposite of an effect, or for the settings as they are now."""
    target = Target(among=(entity.entity_id,))
    if effect != "set":
        verb = _OPPOSITES.get(effect)
        return Wish(verb, target) if verb and entity.domain in VERBS[verb].services else None
    if entity.state.state == "off" and entity.domain in ("light", "fan"):
        return Wish("turn_off", target)
    white, rgb = entity.attributes.get("color_temp_kelvin"), entity.attributes.get("rgb_color")
    value = Value(entity.level, kelvin=white)
    color = {"rgb_color": rgb} if rgb and not white else {}
    return Wish("set", target, value, arguments=color) if value else None


def _call(wish: Wish, entity: Entity, home: Home) -> Call:
    verb, service = wish.verb, VERBS[wish.verb].services[entity.domain]
    has_level = wish.value and (VERBS[verb].opens or verb == "close")
    if (has_level or verb in ("set", *_SIGNS)) and entity.domain in DIALS:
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
    if wish.verb in _SIGNS and not value and domain in ("cover", "valve"):
        return VERBS["open" if wish.verb == "increase" else "close"].services[domain], {}
    if wish.verb == "increase" and value.level is None and domain == "light" and entity.is_("off"):
        return "turn_on", data
    level = _said_level(wish, entity)
    if wish.verb in _SIGNS:
        level = _shifted(entity, _SIGNS[wish.verb] * (level or DIALS[domain].step))
    elif level is None:
        if not data:
            raise _Cannot("no_value")
        return "turn_on", data
    elif wish.verb == "close":
        level = 100 - level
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
    return DIALS[domain].service, data | {DIALS[domain].field: number}


def _said_level(wish: Wish, entity: Entity) -> float | None:
    """Return a wish's number in the unit of an entity's dial."""
    level, unit = wish.value.level, wish.value.unit
    if level is None:
        return None
    if unit not in ("", "bit") and (unit == "percent") == (entity.domain == "climate"):
        raise _Cannot("unsupported")
    if unit in _SCALES:
        converter = TemperatureDeltaConverter if wish.verb in _SIGNS else TemperatureConverter
        own = entity.hass.config.units.temperature_unit
        return round(converter.convert(level, _SCALES[unit], own) * 2) / 2
    return level * 100 if entity.domain == "media_player" and 0 < level < 1 else level


def _shifted(entity: Entity, change: float) -> float:
    if entity.domain == "light":  # Dimming never switches a light off.
        return _DIMMED if entity.level is None else min(max(entity.level + change, _DIMMEST), 100)
    if entity.level is None and entity.domain != "fan":
        raise _Cannot("unsupported")
    level = (entity.level or 0) + change
    return level if entity.domain == "climate" else min(max(level, 0), 100)
