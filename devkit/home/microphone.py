"""Lets another process speak into a simulated satellite, over the WebSocket API."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any

import probatio
from homeassistant.components import websocket_api
from homeassistant.components.conversation import trace
from homeassistant.core import HomeAssistant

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
    details = [event.data or {} for turn in trace.async_get_traces() for event in turn._events]
    source = next((data["source"] for data in details if "source" in data), None)
    connection.send_event(msg["id"], {"type": "done", "data": {"source": source}})
