"""Talks to Home Assistant as its frontend does."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

from aiohttp import ClientSession, ClientTimeout, ClientWebSocketResponse

from .process import Instance

FLOWS = "/api/config/config_entries/flow"

Json = dict[str, Any]


class Client:
    """The REST and WebSocket APIs."""

    def __init__(self, session: ClientSession, token: str) -> None:
        self.session = session
        self._token = token

    async def rest(self, path: str, body: Json | None = None) -> Any:
        """Get a path, or post a body to it."""
        async with self.session.request(
            "GET" if body is None else "POST", path, json=body
        ) as reply:
            return await reply.json()

    @asynccontextmanager
    async def open(
        self, command: str, **fields: Any
    ) -> AsyncIterator[tuple[Any, ClientWebSocketResponse]]:
        """Yield a command's result, and the socket on which its events follow."""
        # Each command gets a socket: Home Assistant closes one that nobody reads for a minute.
        async with self.session.ws_connect("/api/websocket") as socket:
            await socket.send_json({"type": "auth", "access_token": self._token})
            while (await socket.receive_json())["type"] != "auth_ok":
                pass
            await socket.send_json({"id": 1, "type": command, **fields})
            message = await socket.receive_json()
            if not message["success"]:
                raise RuntimeError(f"{command} failed: {message['error']['message']}")
            yield message["result"], socket

    async def command(self, command: str, **fields: Any) -> Any:
        """Return the result of a WebSocket command."""
        async with self.open(command, **fields) as (result, _):
            return result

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
    async with ClientSession(
        instance.url, raise_for_status=True, timeout=ClientTimeout(900)
    ) as session:
        # A first download can outlast the half hour of a login's token.
        token = await Client(session, instance.tokens["access_token"]).command(
            "auth/long_lived_access_token", client_name=secrets.token_hex(4), lifespan=1
        )
        session.headers["Authorization"] = f"Bearer {token}"
        yield Client(session, token)
