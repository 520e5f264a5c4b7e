"""The Wyoming port."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from ...common.errors import Busy, SidecarError
from ..app import BUG
from ..audio_sockets import MAX_MESSAGE_BYTES
from ..listener import IDLE_SECONDS, MAX_CONNECTIONS, binding
from ..sidecar import Sidecar
from . import speech
from .connection import Connection
from .description import describe

_LOGGER = logging.getLogger(__name__)


@asynccontextmanager
async def serving_wyoming(sidecar: Sidecar, host: str, port: int | None) -> AsyncIterator[None]:
    """Serve speech during the block, if a port is given."""
    if port is None:
        yield
        return
    clients: dict[Connection, asyncio.Task[None]] = {}

    def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        client = Connection(reader, writer)
        task = asyncio.create_task(_serve(sidecar, client, admitted=_make_room(clients)))
        clients[client] = task
        task.add_done_callback(lambda _: clients.pop(client))
        task.add_done_callback(lambda _: client.close())

    with binding(host, port, "--wyoming-port") as address:
        server = await asyncio.start_server(accept, address, port, limit=MAX_MESSAGE_BYTES)
    _LOGGER.info("Speech is also served over Wyoming on port %s, with no token", port)
    try:
        yield
    finally:
        server.close()
        for task in clients.values():
            task.cancel()
        await asyncio.gather(*clients.values(), return_exceptions=True)


def _make_room(clients: dict[Connection, asyncio.Task[None]]) -> bool:
    """At the limit, drop the oldest client that has no request under way."""
    alive = [client for client, task in clients.items() if not task.cancelling()]
    if len(alive) < MAX_CONNECTIONS:
        return True
    return any(clients[client].cancel() for client in alive if not client.busy)


async def _serve(sidecar: Sidecar, client: Connection, *, admitted: bool) -> None:
    with suppress(OSError):
        try:
            if not admitted:
                raise Busy(f"The limit of {MAX_CONNECTIONS} connections is reached.")
            await sidecar.started.wait()
            while True:
                await _answer(sidecar, client)
        except SidecarError as error:
            await client.refuse(error)
        except ConnectionError:
            pass
        except Exception:
            _LOGGER.exception("A Wyoming request failed")
            await client.refuse(SidecarError(BUG))


async def _answer(sidecar: Sidecar, client: Connection) -> None:
    client.busy = False
    event = await client.receive(("describe", *speech.HEARING, *speech.SPEAKING), IDLE_SECONDS)
    client.busy = True
    if event.type in speech.HEARING:
        await speech.hear(sidecar.recognizer, client, event)
    elif event.type in speech.SPEAKING:
        await speech.speak(sidecar.synthesizer, client, event)
    else:
        await client.send(await describe(sidecar))
