"""Lets another process speak into a simulated satellite, over the WebSocket API."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any

import probatio
from homeassistant.components import websocket_api
from homeassistant.components.conversation import trace
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from .const import DOMAIN


@websocket_api.websocket_command({"type": f"{DOMAIN}/listen", probatio.Required("entity_id"): str})
@websocket_api.async_response
async def websocket_listen(
    hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]
) -> None:
    """Run the preferred assistant on the audio sent to a binary handler, and relay its events.

    A last event, `done`, names the source that answered if the agent's trace does.
    """
    satellite = hass.data[DOMAIN].entities[msg["entity_id"]]
    chunks: asyncio.Queue[bytes] = asyncio.Queue()

    async def audio() -> AsyncIterator[bytes]:
        while chunk := await chunks.get():
            yield chunk

    handler, unregister = connection.async_register_binary_handler(
        lambda _hass, _connection, chunk: chunks.put_nowait(chunk)
    )
    connection.subscriptions[msg["id"]] = unregister
    connection.send_result(msg["id"], {"handler": handler})
    trace.async_clear_traces()
    await satellite.async_listen(audio(), lambda event: connection.send_event(msg["id"], event))
    connection.send_event(msg["id"], {"type": "done", "data": {"source": _last_source()}})


@websocket_api.websocket_command({"type": f"{DOMAIN}/source"})
@callback
def websocket_source(
    hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]
) -> None:
    """Name the source that answered the last turn, by the agent's trace."""
    connection.send_result(msg["id"], _last_source())


@websocket_api.websocket_command(
    {"type": f"{DOMAIN}/detection", probatio.Required("entity_id"): str, "setting": str}
)
@callback
def websocket_detection(
    hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]
) -> None:
    """Give a satellite the setting "Finished speaking detection"."""
    satellite = hass.data[DOMAIN].entities[msg["entity_id"]]
    select = er.async_get(hass).async_get_or_create(
        "select",
        DOMAIN,
        f"{satellite.entity_id}-vad_sensitivity",
        device_id=satellite.device_entry.id,
        translation_key="vad_sensitivity",
    )
    hass.states.async_set(select.entity_id, msg["setting"])
    satellite._attr_vad_sensitivity_entity_id = select.entity_id
    connection.send_result(msg["id"])


def _last_source() -> str | None:
    details = [event.data or {} for turn in trace.async_get_traces()[-1:] for event in turn._events]
    return next((data["source"] for data in details if "source" in data), None)
