"""Talks to Home Assistant as its frontend does."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from itertools import count
from typing import Any

from aiohttp import ClientSession, ClientTimeout, ClientWebSocketResponse

from .instance import Instance

FLOWS = "/api/config/config_entries/flow"

Json = dict[str, Any]


class Client:
    """The REST API and one WebSocket, used for one thing at a time."""

    def __init__(self, session: ClientSession, socket: ClientWebSocketResponse) -> None:
        self.session = session
        self.socket = socket
        self._ids = count(1)

    async def rest(self, path: str, body: Json | None = None) -> Any:
        """Get a path, or post a body to it."""
        async with self.session.request(
            "GET" if body is None else "POST", path, json=body
        ) as reply:
            return await reply.json()

    async def command(self, command: str, **fields: Any) -> Any:
        """Return the result of a WebSocket command."""
        await self.socket.send_json({"id": next(self._ids), "type": command, **fields})
        while (message := await self.socket.receive_json())["type"] != "result":
            pass
        if not message["success"]:
            raise RuntimeError(f"{command} failed: {message['error']['message']}")
        return message["result"]

    async def states(self) -> dict[str, Json]:
        """Return every state by its entity id."""
        return {state["entity_id"]: state for state in await self.rest("/api/states")}

    async def wait_for_state(self, entity_id: str, state: str) -> None:
        """Wait until an entity has a state."""
        async with asyncio.timeout(600):
            while (await self.states()).get(entity_id, {}).get("state") != state:  # noqa: ASYNC110
                await asyncio.sleep(0.5)

    async def device_id(self, name: str) -> str:
        """Return the id of the device with a name."""
        devices = await self.command("config/device_registry/list")
        return next(str(device["id"]) for device in devices if device["name"] == name)

    async def run_flow(
        self, domain: str, *answers: Json, show: Callable[[Json], None] = lambda step: None
    ) -> Json:
        """Fill in a config flow's forms in turn, sit out its progress, and return its last step."""
        forms = list(answers)
        step: Json = await self.rest(FLOWS, {"handler": domain})
        while True:
            show(step)
            match step:
                case {"type": "form"} if forms and not step["errors"]:
                    step = await self.rest(f"{FLOWS}/{step['flow_id']}", forms.pop(0))
                case {"type": "progress"}:
                    await asyncio.sleep(1)
                    step = await self.rest(f"{FLOWS}/{step['flow_id']}")
                case {"next_flow": [_, flow_id]}:
                    step = await self.rest(f"{FLOWS}/{flow_id}")
                case _:
                    return step


@asynccontextmanager
async def connect(instance: Instance) -> AsyncIterator[Client]:
    """Log in as the owner."""
    token = instance.tokens["access_token"]
    async with (
        ClientSession(instance.url, raise_for_status=True, timeout=ClientTimeout(900)) as session,
        session.ws_connect("/api/websocket") as socket,
    ):
        await socket.receive_json()
        await socket.send_json({"type": "auth", "access_token": token})
        await socket.receive_json()
        client = Client(session, socket)
        # A first download can outlast the half hour of a login's token.
        lasting = await client.command(
            "auth/long_lived_access_token", client_name=secrets.token_hex(4), lifespan=1
        )
        session.headers["Authorization"] = f"Bearer {lasting}"
        yield client
