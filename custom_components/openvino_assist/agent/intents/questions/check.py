"""How a device or a sensor is now."""

from dataclasses import replace

from homeassistant.util.unit_conversion import PowerConverter, TemperatureConverter

from ...home import Entities, Entity, prefer
from ...home.kinds import READINGS
from ...meaning import Request
from ...plan import Step, Unmet, answer
from ...situation import Situation
from ...wording import Wording
from ..table import INTENTS, Results, intent
from .appliances import appliances_meant, tell_of
from .states import (
    NO_STATES,
    briefly,
    describe,
    figure,
    fits,
    readable,
    sentences,
    state_word,
    title_of,
)
from .survey import survey

_MOST_DESCRIBED = 6
_OF_THE_HOUSE = ("some", "all", "which", "count", "low", "high")
# The intents that answer for the parser's kinds, and for Home Assistant's domains.
_BY_KIND = {"timer": "progress", "person": "people", "list": "read_list", "calendar": "agenda"}
_BY_KIND |= dict.fromkeys(("alarm", "reminder", "command", "wish"), "schedule_list")
_BY_DOMAIN = {"person": "people", "todo": "read_list", "calendar": "agenda", "weather": "weather"}
_SETTINGS = {
    "mode": ("preset_mode", "mode", "source"),
    "fan": ("fan_mode", "fan_speed"),
    "swing": ("swing_mode",),
    "sound": ("sound_mode",),
    "effect": ("effect",),
}
_AIR = ("temperature", "humidity")
_MODE_IS_STATE = ("climate", "water_heater", "select", "input_select")


@intent(
    "check",
    tool="Tells how a device, a sensor or the alarm panel is now, or which mode it is in",
    slots="target place state=on|off|open|closed|locked|unlocked|armed form=which|count|mode",
    is_read_only=True,
)
def check(request: Request, situation: Situation) -> Results:
    """Answer from the states, or as the intent that the thing has of its own."""
    say, form = situation.say, request.form
    if other := _BY_KIND.get("timer" if request.state == "done" else request.kind):
        return INTENTS[other].plan(replace(request, intent=other), situation)
    is_plain = request.kind not in READINGS and request.state in ("", "on", "off") and not form
    if is_plain and (appliances := appliances_meant(request, situation)):
        return tell_of(appliances, request, situation)
    found = readable(_find(request, situation), situation)
    domains = {entity.domain for entity in found}
    if len(domains) == 1 and request.kind != "humidity" and found[0].domain in _BY_DOMAIN:
        form = "temperature" if request.kind == "temperature" else form
        other = _BY_DOMAIN[found[0].domain]
        return INTENTS[other].plan(replace(request, intent=other, form=form), situation)
    if asked := tuple(entity for entity in found if fits(entity, request.state)):
        return [survey(request, asked, say)]
    if form in ("low", "high"):
        return [_extreme(request, found, situation)]
    if form in ("which", "count") and not request.state and request.kind not in READINGS:
        return [answer(request, say("there_are", count=len(found), names=say.names(found)), found)]
    told = [_tell(entity, request, say) for entity in found[:_MOST_DESCRIBED]]
    if rest := found[_MOST_DESCRIBED:]:
        told.append(say("left_out", count=len(rest)))
    is_unknowable = request.state in ("locked", "unlocked", "open", "closed")
    return [answer(request, sentences(say("cannot_tell") * is_unknowable, *told), found)]


@intent("now_playing", topic="media")
def now_playing(request: Request, situation: Situation) -> Results:
    """Tell what plays in this room, or else anywhere."""
    say, players = situation.say, situation.home.of("media_player")
    if request.target.is_said:
        players = situation.find(request, pool=players)
    if not readable(players, situation):
        raise Unmet("cannot_tell")
    playing = tuple(
        p for p in players if p.is_("playing") or (p.is_("on") and request.target.terms)
    )
    playing = prefer(
        prefer(playing, lambda p: p.is_("playing")), lambda p: p.area is situation.area
    )
    told = [
        say("is_playing", names=say.name(player, request.target), title=title)
        if (title := title_of(player, say)) and player.state.state in ("playing", "on")
        else briefly((player,), say, request.target)
        for player in playing[:_MOST_DESCRIBED]
    ]
    lost = [player for player in players if player.state.state in NO_STATES]
    quiet = briefly(players, say) if len(lost) == len(players) else say("nothing_playing")
    yield answer(request, sentences(*told or [quiet]), playing)


def _find(request: Request, situation: Situation) -> Entities:
    """Return what is asked about. "Which" and "any" are not about this room alone."""
    home, kind, things = situation.home, request.kind, request.target.things
    if request.form in _OF_THE_HOUSE and not any(p.flags & {"here", "pronouns"} for p in things):
        memory = replace(situation.memory, recent=frozenset())
        situation = replace(situation, area=None, memory=memory)
    found = situation.find(request)
    if kind in READINGS:  # A lamp's state is no answer to what it draws.
        found = tuple(e for e in found if _reading(e, kind) is not None or home.is_of(e, kind)) or (
            tuple(e for e in found if e.domain == "sensor" and not e.device_class)
        )
    if not found:
        raise Unmet("cannot_tell")
    if kind in _AIR and not request.target.terms & home.place_terms:
        found = prefer(found, lambda e: e.area and home.described[e].place & home.listed("inside"))
        if situation.area and situation.area.floor and not request.target.terms:
            found = prefer(found, lambda e: situation.area and e.floor is situation.area.floor)
    return prefer(found, lambda e: not request.state or kind in READINGS or e.domain != "sensor")


def _reading(entity: Entity, kind: str) -> float | None:
    keys = {"humidity": "humidity" if entity.domain == "weather" else "current_humidity"}
    keys |= {"battery": "battery_level", "temperature": "current_temperature"}
    found: float | None = entity.attributes.get(keys.get(kind, ""))
    return found


def _tell(entity: Entity, request: Request, say: Wording) -> str:
    name, attributes = say.name(entity, request.target), entity.attributes
    if request.kind != "temperature" and (level := _reading(entity, request.kind)) is not None:
        return say("reads", names=name, value=figure(entity, level, say, "%"))
    modes = [
        state_word(entity, str(attributes[key]), say, key)
        for key in _SETTINGS.get(request.form, ())
        if attributes.get(key) not in (None, "none")
    ]
    if request.form == "mode" and entity.domain in _MODE_IS_STATE:
        modes.insert(0, state_word(entity, entity.state.state, say))
    if modes and entity.is_("on"):
        return say("is_set_to", names=name, value=say.joined(modes))
    return describe(entity, say, request.target)


def _extreme(request: Request, found: Entities, situation: Situation) -> Step:
    """Tell which thing or room has the lowest or the highest reading."""
    say, is_high = situation.say, request.form == "high"
    readings = {
        entity: value
        for entity in found
        if (value := _reading(entity, request.kind) or entity.reading) is not None
    }
    if not readings:
        raise Unmet("cannot_tell")
    entity = (max if is_high else min)(readings, key=lambda e: _comparable(readings[e], e))
    is_its_room = request.kind in _AIR and [e.area for e in readings].count(entity.area) == 1
    name = entity.area.names[0] if entity.area and is_its_room else say.name(entity)
    shown = figure(entity, readings[entity], say, "%" * (request.kind == "humidity"))
    keys = ("coldest", "warmest") if request.kind == "temperature" else ("lowest", "highest")
    told = say(f"is_{keys[is_high]}", names=name, value=shown)
    lost = [e for e in found if e.state.state in NO_STATES]
    return answer(request, sentences(told, briefly(lost, say)), (entity,))


def _comparable(value: float, entity: Entity) -> float:
    usual = entity.hass.config.units.temperature_unit
    unit = entity.attributes.get("unit_of_measurement")
    if unit in TemperatureConverter.VALID_UNITS:
        return TemperatureConverter.convert(value, unit, usual)
    return PowerConverter.convert(value, unit, "W") if unit in PowerConverter.VALID_UNITS else value
