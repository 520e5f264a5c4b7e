"""Finds the class for an entity's domain, and makes steps of its calls."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from homeassistant.const import STATE_UNAVAILABLE

from ...home import Entity
from ...meaning import Request
from ...plan import Action, Problem, Step, Unmet, answer
from ...situation import Situation
from . import air, entrances, machines
from .device import Call, Device, switching, way
from .lights import Light
from .players import Player

_CLASSES: Mapping[str, type[Device]] = {
    "alarm_control_panel": entrances.Panel,
    "climate": air.Thermostat,
    "cover": entrances.Cover,
    "fan": air.Fan,
    "humidifier": air.Humidifier,
    "lawn_mower": machines.Mower,
    "light": Light,
    "lock": entrances.Lock,
    "media_player": Player,
    "scene": machines.Scene,
    "script": machines.Script,
    "siren": machines.Siren,
    "vacuum": machines.Vacuum,
    "valve": entrances.Valve,
    "water_heater": air.WaterHeater,
    **dict.fromkeys(("automation", "input_boolean", "switch"), machines.Relay),
    **dict.fromkeys(("button", "input_button"), machines.Button),
    **dict.fromkeys(("camera", "remote"), Device),
    **dict.fromkeys(("input_number", "number"), machines.Number),
    **dict.fromkeys(("input_select", "select"), machines.Select),
}
# The state that an effect leads to.
_RESULTS = {"turn_on": "on", "turn_off": "off", "open": "open", "close": "closed", "dock": "docked"}
_RESULTS |= {"lock": "locked", "unlock": "unlocked", "pause": "paused", "resume": "playing"}
_RESULTS |= {"disarm": "disarmed"}


class _Mixture(Device):
    """An old-style group of several domains."""

    ways = switching(
        way("turn_on", "homeassistant.turn_on"), way("turn_off", "homeassistant.turn_off")
    )


def device_of(entity: Entity, request: Request, situation: Situation) -> Device:
    """Return what an entity can do. An old-style group of one domain can do what its first can."""
    if entity.domain == "group":
        members = [Entity(entity.hass, key, entity.names) for key in entity.moved]
        members = [member for member in members if member.domain != "group"]
        if len({member.domain for member in members}) != 1:
            return _Mixture(entity, request, situation)
        entity = members[0]
    if entity.domain not in _CLASSES:
        raise Unmet("unsupported")
    return _CLASSES[entity.domain](entity, request, situation)


def results_for(entity: Entity, request: Request, situation: Situation) -> list[Step | Problem]:
    """Return the steps of a request for one entity, or its problem."""
    try:
        device = device_of(entity, request, situation)
        steps: list[Step | Problem] = [_step(call, entity, device) for call in device.calls()]
    except Unmet as err:
        reason = Unmet("unavailable") if entity.state.state == STATE_UNAVAILABLE else err
        return [replace(reason.problem(request), entities=(entity,))]
    return steps or [answer(request, situation.say("nothing_playing"), (entity,))]


def _step(call: Call, entity: Entity, device: Device, *, is_reverse: bool = False) -> Step:
    """Return the step that makes a call, with the one that undoes it."""
    back = None
    with suppress(Unmet):
        back = None if is_reverse else device.undoing(call)
    name = call.service if "." in call.service else f"{device.entity.domain}.{call.service}"
    is_same = back and (back.service, back.data) == (call.service, call.data) and call.data
    is_ajar = call.effect == "open" and entity.level not in (None, 100)
    has_result = call.effect in _RESULTS and entity.is_(_RESULTS[call.effect]) and not is_ajar
    is_muted = call.data.get("is_volume_muted") is entity.attributes.get("is_volume_muted", "")
    return Step(
        call.effect,
        device.request,
        (entity,),
        Action("service", name, call.data, entity.entity_id),
        details=call.details,
        opens=device.opens(call) and device.situation.home.may_open(entity),
        reverse=_step(back, entity, device, is_reverse=True) if back else None,
        is_so_already=not is_reverse and bool(is_same or has_result or is_muted),
    )
