"""Gets a person's attention: on the satellite that they spoke to, or else by a notification."""

from contextlib import suppress

from homeassistant.components import persistent_notification
from homeassistant.components.intent.timers import async_device_supports_timers
from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er

from ..action import Action
from .services import Caller, async_perform

_SATELLITE = "assist_satellite"


async def async_ring(hass: HomeAssistant, action: Action, caller: Caller, context: Context) -> None:
    """Say a message. One that `insists` also sounds like a timer, until it is stopped."""
    message, is_heard = action.data["message"], False
    state = hass.states.get(_satellite(hass, caller))
    if state and state.state != STATE_UNAVAILABLE:
        with suppress(HomeAssistantError):
            data = {"entity_id": state.entity_id, "message": message}
            await hass.services.async_call(_SATELLITE, "announce", data, True, context)
            is_heard = True
    if not is_heard:
        persistent_notification.async_create(hass, message, action.data["title"])
    if action.data.get("insists") and async_device_supports_timers(hass, caller.device_id or ""):
        timer = Action("intent", "HassStartTimer", {"seconds": 1})
        await async_perform(hass, timer, caller, context)


def _satellite(hass: HomeAssistant, caller: Caller) -> str:
    entries = er.async_entries_for_device(er.async_get(hass), caller.device_id or "")
    own = (entry.entity_id for entry in entries if entry.domain == _SATELLITE)
    return caller.satellite_id or next(own, "")
