"""Makes one call into Home Assistant, in the name of whoever asked for it."""

import asyncio
from collections.abc import Coroutine, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, cast

from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.const import ATTR_ENTITY_ID, STATE_UNAVAILABLE
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import intent

from ...const import DOMAIN
from ..home import async_area_of
from ..plan import Action


@dataclass(frozen=True)
class Caller:
    """Who asked, as data that can be stored."""

    agent: str  # The id of its subentry.
    language: str
    device_id: str | None = None
    satellite_id: str | None = None
    user_id: str | None = None

    def room(self, hass: HomeAssistant) -> str | None:
        """Return the id of its area, or else of whatever tells it from others."""
        area_id = async_area_of(hass, self.satellite_id, self.device_id)
        return area_id or self.device_id or self.satellite_id or self.user_id


class Failure(HomeAssistantError):
    """An action did not happen. `reason` names the phrase, or Home Assistant's error, for it."""

    def __init__(self, reason: str, **details: object) -> None:
        super().__init__(reason)
        self.reason, self.details = reason, details


@callback
def is_reachable(hass: HomeAssistant, entity_id: str, *, hidden_too: bool = False) -> bool:
    """Tell whether a call would arrive. Home Assistant passes over what is unavailable."""
    state = hass.states.get(entity_id)
    if state is None or state.state == STATE_UNAVAILABLE:
        return False
    return hidden_too or async_should_expose(hass, conversation.DOMAIN, entity_id)


async def async_perform(
    hass: HomeAssistant,
    action: Action,
    caller: Caller,
    context: Context,
    *,
    hidden_too: bool = False,
) -> Mapping[str, Any]:
    """Call a service or an intent, and return what its confirmation needs."""
    if action.kind == "intent":
        return await _handle(hass, action, caller, context)
    domain, _, service = action.name.partition(".")
    entity_id, data = action.entity_id, action.data
    if entity_id is None:  # It is for satellites, which nobody exposes.
        await hass.services.async_call(domain, service, dict(data), True, context)
        return {}
    if not is_reachable(hass, entity_id, hidden_too=hidden_too):
        raise Failure("unavailable")
    if "search_query" in data:
        found = await async_ask(hass, "media_player.search_media", entity_id, data, context)
        if not (media := next((item for item in found.result if item.can_play), None)):
            raise Failure("not_found")
        data = {key: getattr(media, key) for key in ("media_content_id", "media_content_type")}
    await hass.services.async_call(
        domain, service, {**data, ATTR_ENTITY_ID: entity_id}, blocking=True, context=context
    )
    return {}


async def async_begin[T](
    hass: HomeAssistant, works: Iterable[Coroutine[Any, Any, T]]
) -> list[asyncio.Task[T]]:
    """Start some work side by side, without holding the event loop for a thousand lights."""
    tasks = []
    for work in works:
        tasks.append(hass.async_create_task(work))
        await asyncio.sleep(0)
    return tasks


async def async_ask(
    hass: HomeAssistant, name: str, entity_id: str, data: Mapping[str, Any], context: Context
) -> Any:
    """Return one entity's response to a service."""
    domain, _, service = name.partition(".")
    response = await hass.services.async_call(
        domain, service, {**data, ATTR_ENTITY_ID: entity_id}, True, context, return_response=True
    )
    return cast(Mapping[str, Any], response)[entity_id]


async def _handle(
    hass: HomeAssistant, action: Action, caller: Caller, context: Context
) -> Mapping[str, Any]:
    try:
        response = await intent.async_handle(
            hass,
            DOMAIN,
            action.name,
            {name: {"value": value} for name, value in action.data.items()},
            context=context,
            language=caller.language,
            assistant=conversation.DOMAIN,
            device_id=caller.device_id,
            satellite_id=caller.satellite_id,
        )
    except intent.IntentHandleError as err:
        raise Failure(err.response_key or "failed") from err
    except intent.UnknownIntent as err:
        raise Failure("cannot_do") from err
    return response.speech_slots
