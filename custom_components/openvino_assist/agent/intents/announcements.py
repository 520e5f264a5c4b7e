"""Messages to other rooms, and a call for help."""

from functools import partial

from homeassistant.components import persistent_notification
from homeassistant.components.assist_satellite.const import AssistSatelliteEntityFeature
from homeassistant.const import ATTR_SUPPORTED_FEATURES, STATE_UNAVAILABLE
from homeassistant.core import State
from homeassistant.helpers import entity_registry as er

from ...const import DOMAIN, NAME
from ..home import Phrase, Place, async_area_of
from ..meaning import Request
from ..plan import Action, Step, Unmet
from ..situation import Situation
from ..wording import plain
from .table import Results, intent

EVENT_HELP = f"{DOMAIN}_help"
_SATELLITE = "assist_satellite"


@intent("announce", can_wait=True)
def announce(request: Request, situation: Situation) -> Results:
    """Have a message said in some rooms, or in all the others."""
    if not request.text:
        raise Unmet("what_message", asks="text")
    data: dict[str, object] = {"message": request.text}
    rooms, spared = (
        _rooms(request.target.things, situation),
        _rooms(request.target.excepted, situation),
    )
    left_out = _satellites(situation, spared) if spared else []
    others = [state for state in _satellites(situation, rooms) if state not in left_out]
    if not others:
        raise Unmet("no_satellite")
    action = Action("intent", "HassBroadcast", data)
    if rooms or spared:
        data["entity_id"] = [state.entity_id for state in others]
        action = Action("service", f"{_SATELLITE}.announce", data)
    return [Step("announce", request, action=action, details={"value": plain(request.text)})]


@intent("help")
def call_for_help(request: Request, situation: Situation) -> Results:
    """Tell the whole home at once."""
    yield Step("help", request, run=partial(_raise_the_alarm, request, situation))


async def _raise_the_alarm(request: Request, situation: Situation) -> str:
    hass, say, area, caller = situation.hass, situation.say, situation.area, situation.caller
    message = say("help_in", area=area.names[0]) if area else say("help_needed")
    persistent_notification.async_create(hass, f'{message} "{plain(request.words)}"', NAME)
    data = {"area_id": area and area.id, "device_id": caller.device_id, "text": request.words}
    hass.bus.async_fire(EVENT_HELP, data, context=situation.context)
    others = _satellites(situation, [])
    for state in others:  # One by one and without the speaker's rights, so that none holds it up.
        call = {"entity_id": state.entity_id, "message": message}
        await hass.services.async_call(_SATELLITE, "announce", call)
    return say("help_called" if others else "help_noted")


def _rooms(phrases: tuple[Phrase, ...], situation: Situation) -> list[Place]:
    home, rooms = situation.home, []
    for phrase in phrases:
        terms = phrase.terms - home.listed("inside")
        found = [a for a in home.areas if terms <= home.places[a] | home.places[a.floor or a]]
        if phrase.unknown or not found:
            raise Unmet("missing", words=phrase.words)
        rooms += found if terms else []
    return rooms


def _satellites(situation: Situation, rooms: list[Place]) -> list[State]:
    """Return those that can announce: in some rooms, or else all but the one that is spoken to."""
    hass, ids = situation.hass, {room.id for room in rooms}

    def is_wanted(entity_id: str) -> bool:
        if ids:
            return async_area_of(hass, entity_id) in ids
        entry = er.async_get(hass).async_get(entity_id)
        return not (entry and entry.device_id and entry.device_id == situation.caller.device_id)

    return [
        state
        for state in hass.states.async_all(_SATELLITE)
        if state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) & AssistSatelliteEntityFeature.ANNOUNCE
        if state.state != STATE_UNAVAILABLE and is_wanted(state.entity_id)
    ]
