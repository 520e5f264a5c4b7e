"""Gets a person's attention: on their satellite, the room's speaker, their phone, or the screen."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from homeassistant.components import persistent_notification, tts
from homeassistant.components.assist_satellite import AssistSatelliteEntityFeature
from homeassistant.components.intent.timers import async_device_supports_timers
from homeassistant.components.media_player.const import MediaPlayerEntityFeature
from homeassistant.const import ATTR_SUPPORTED_FEATURES, STATE_UNAVAILABLE
from homeassistant.core import Context, HomeAssistant, State
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.util import slugify
from homeassistant.util.hass_dict import HassKey

from ...const import DOMAIN, LOGGER, NAME
from ..home import async_area_of
from ..language import load_language
from ..plan import Action
from .services import Caller, async_perform, is_reachable

SATELLITE, PLAYER, PHONE = "assist_satellite", "media_player", "mobile_app"

# A satellite refuses an announcement during another.
_SPEAKING: HassKey[dict[str, asyncio.Lock]] = HassKey(f"{DOMAIN}.speaking")
# What lets a phone sound in spite of "do not disturb", on Android and on iOS.
_URGENT = {
    "ttl": 0,
    "priority": "high",
    "channel": "alarm_stream",
    "push": {"interruption-level": "critical"},
}


@dataclass(frozen=True)
class Outlet:
    """Something that can say or show a message."""

    kind: str
    id: str  # An entity, or a phone's notify service.
    name: str

    @property
    def is_satellite(self) -> bool:
        """Tell whether it is the one that was spoken to."""
        return self.kind == SATELLITE


def outlets(hass: HomeAssistant, caller: Caller) -> Iterator[Outlet]:
    """Yield the ways to reach someone now, the best first."""
    entries = er.async_entries_for_device(er.async_get(hass), caller.device_id or "")
    own = [entry.entity_id for entry in entries if entry.domain == SATELLITE]
    for key in dict.fromkeys([caller.satellite_id or "", *own]):
        if (state := hass.states.get(key)) and _can(state, AssistSatelliteEntityFeature.ANNOUNCE):
            yield Outlet(SATELLITE, key, state.name)
    area_id = async_area_of(hass, caller.satellite_id, caller.device_id)
    if area_id and tts.DOMAIN in hass.config.components and tts.async_default_engine(hass):
        for state in hass.states.async_all(PLAYER):
            is_here = async_area_of(hass, state.entity_id, None) == area_id
            can_play = _can(state, MediaPlayerEntityFeature.PLAY_MEDIA) and _is_awake(state)
            if is_here and can_play and is_reachable(hass, state.entity_id):
                yield Outlet(PLAYER, state.entity_id, state.name)
    yield from _phones(hass, caller)


def can_sound(hass: HomeAssistant, caller: Caller) -> bool:
    """Tell whether someone's device rings for a timer."""
    return async_device_supports_timers(hass, caller.device_id or "")


async def async_ring(hass: HomeAssistant, action: Action, caller: Caller) -> None:
    """Say a message. One that `insists` also sounds like a timer, until it is stopped."""
    context = Context(user_id=caller.user_id)
    for outlet in outlets(hass, caller):
        try:
            async with hass.data.setdefault(_SPEAKING, {}).setdefault(outlet.id, asyncio.Lock()):
                await hass.services.async_call(*_call(hass, outlet, action, caller), True, context)
            break
        except Exception as err:  # A service is any integration's code.
            LOGGER.warning("%s could not say a message: %r", outlet.name, err)
    else:
        title = action.data.get("title", NAME)
        persistent_notification.async_create(hass, action.data["message"], title)
    if action.data.get("insists") and can_sound(hass, caller):
        with suppress(HomeAssistantError):
            timer = Action("intent", "HassStartTimer", {"seconds": 1})
            await async_perform(hass, timer, caller, context)


async def async_tell(
    hass: HomeAssistant, caller: Caller, phrase: str, *, aloud: bool = True, **values: str
) -> None:
    """Leave word of something that has gone wrong, and say it where it was asked for."""
    language = await hass.async_add_executor_job(load_language, caller.language)
    text = language.data["phrases"].get(phrase) or language.english["phrases"][phrase]
    message = text.split("|")[0].format(**values)
    if aloud:
        await async_ring(hass, Action("ring", phrase, {"message": message}), caller)
    else:
        persistent_notification.async_create(hass, message, NAME)


def _can(state: State, feature: int) -> bool:
    features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0)
    return state.state != STATE_UNAVAILABLE and bool(features & feature)


def _is_awake(state: State) -> bool:
    """Tell a speaker from a TV that is off, which would take the call and stay silent."""
    return state.state != "off" or _can(state, MediaPlayerEntityFeature.MEDIA_ANNOUNCE)


def _phones(hass: HomeAssistant, caller: Caller) -> Iterator[Outlet]:
    """Yield the phone that was spoken to, and then the user's others."""
    device = dr.async_get(hass).async_get(caller.device_id or "")
    used = device.config_entries if device else set()
    entries = hass.config_entries.async_entries(PHONE)
    for entry in sorted(entries, key=lambda entry: entry.entry_id not in used):
        name = entry.data.get("device_name", "")
        is_theirs = entry.entry_id in used or entry.data.get("user_id", "") == caller.user_id
        if is_theirs and hass.services.has_service("notify", service := slugify(f"{PHONE}_{name}")):
            yield Outlet(PHONE, service, name)


def _call(
    hass: HomeAssistant, outlet: Outlet, action: Action, caller: Caller
) -> tuple[str, str, dict[str, Any]]:
    message = action.data["message"]
    if outlet.is_satellite:
        return SATELLITE, "announce", {"entity_id": outlet.id, "message": message}
    if outlet.kind == PHONE:
        urgency = _URGENT if action.data.get("insists") else {}
        return "notify", outlet.id, {"message": message, "data": urgency}
    speech = tts.generate_media_source_id(hass, message)
    media = {"media_content_id": speech, "media_content_type": "music", "announce": True}
    return PLAYER, "play_media", {"entity_id": outlet.id, **media}
