"""Sees whether a lock, a cover, a valve or a panel has done what it was told."""

import asyncio
from contextlib import suppress

from homeassistant.const import ATTR_ASSUMED_STATE, STATE_UNKNOWN
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.util.hass_dict import HassKey

from ...const import DOMAIN
from ..plan import Action
from .ringing import async_tell
from .services import Caller, Failure

WATCHED = ("lock", "cover", "valve", "alarm_control_panel")

_FOLLOWING: HassKey[dict[str, asyncio.Task[None]]] = HassKey(f"{DOMAIN}.following")
# The seconds in which a device shows that it has heard, and those in which it arrives.
_TO_STIR, _TO_ARRIVE = 1.5, 180
_MOVING = ("locking", "unlocking", "opening", "closing", "arming", "disarming")
_JAMMED = "jammed"
_GOALS = {
    "lock.lock": ("locked",),
    "lock.unlock": ("unlocked", "open"),
    "lock.open": ("unlocked", "open"),
    "cover.open_cover": ("open",),
    "cover.close_cover": ("closed",),
    "valve.open_valve": ("open",),
    "valve.close_valve": ("closed",),
    "alarm_control_panel.alarm_disarm": ("disarmed",),
    **{
        f"alarm_control_panel.alarm_arm_{mode}": (f"armed_{mode}",)
        for mode in ("away", "home", "night", "vacation")
    },
}


async def async_has_arrived(hass: HomeAssistant, action: Action, caller: Caller) -> bool:
    """Tell whether a call has had its result. If not yet, the caller hears of it if none comes."""
    entity_id, goals = action.entity_id or "", _GOALS.get(action.name)
    following = hass.data.setdefault(_FOLLOWING, {})
    if overruled := following.pop(entity_id, None):
        overruled.cancel()
    state = hass.states.get(entity_id)
    if not goals or not state or state.attributes.get(ATTR_ASSUMED_STATE):
        return True
    found = await _wait_for(hass, entity_id, (*goals, *_MOVING), _TO_STIR)
    if found == _JAMMED:
        raise Failure("failed")
    if found not in (*goals, STATE_UNKNOWN):
        follow = _follow(hass, entity_id, goals, caller)
        following[entity_id] = hass.async_create_background_task(follow, f"{DOMAIN} result")
    return found in goals


async def _follow(
    hass: HomeAssistant, entity_id: str, goals: tuple[str, ...], caller: Caller
) -> None:
    if await _wait_for(hass, entity_id, (*goals, _JAMMED), _TO_ARRIVE) not in goals:
        await async_tell_of_failure(hass, entity_id, caller)


async def async_tell_of_failure(hass: HomeAssistant, entity_id: str, caller: Caller) -> None:
    """Say, after the reply, that a device has not done it."""
    state = hass.states.get(entity_id)
    await async_tell(hass, caller, "failed", names=state.name if state else entity_id)


async def _wait_for(
    hass: HomeAssistant, entity_id: str, states: tuple[str, ...], seconds: float
) -> str:
    """Return an entity's state once it is one of some, or when the time is up."""
    changed = asyncio.Event()

    def now() -> str:
        return state.state if (state := hass.states.get(entity_id)) else ""

    stop = async_track_state_change_event(hass, entity_id, callback(lambda _: changed.set()))
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while now() not in states:
                    await changed.wait()
                    changed.clear()
    finally:
        stop()
    return now()
