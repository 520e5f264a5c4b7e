"""The listening socket, with a limit on connections that idle clients cannot use up."""

import asyncio
import json
import logging
import weakref
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import cast

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from ..common.errors import BadRequest, Busy
from .app import HEALTH_PATH, error_body

MAX_CONNECTIONS = 128
IDLE_SECONDS = 75
_SHUTDOWN_SECONDS = 1


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Drop aiohttp's reports of bad clients, which quote what they sent, token included."""
    theirs = HttpProcessingError | web.RequestPayloadError | ConnectionError
    return not (record.exc_info and isinstance(record.exc_info[1], theirs))


_LOGGER = logging.getLogger(__name__)
_LOGGER.addFilter(_is_our_fault)


class _Connections:
    """Knows which connections are being served, and which have ever shown the token."""

    def __init__(self) -> None:
        self._serving: set[object] = set()
        self._known: weakref.WeakSet[object] = weakref.WeakSet()

    @web.middleware
    async def track(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        connection = request.transport
        if request.path != HEALTH_PATH and connection is not None:
            self._known.add(connection)
        self._serving.add(connection)
        try:
            return await handler(request)
        finally:
            self._serving.discard(connection)

    def make_room(self, server: web.Server) -> bool:
        """At the limit, drop the oldest connection that is not being served, strangers first."""
        transports = [handler.transport for handler in server.connections]
        alive = [each for each in transports if each is not None and not each.is_closing()]
        if len(alive) < MAX_CONNECTIONS:
            return True
        if waiting := [each for each in alive if each not in self._serving]:
            min(waiting, key=lambda each: each in self._known).abort()
        return bool(waiting)


class _Door(asyncio.Protocol):
    """Hands a new connection to aiohttp, or refuses it."""

    def __init__(self, server: web.Server, connections: _Connections) -> None:
        self._server = server
        self._connections = connections

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        if self._connections.make_room(self._server):
            handler = self._server()
            transport.set_protocol(handler)
            handler.connection_made(transport)
            return
        busy = Busy(f"The limit of {MAX_CONNECTIONS} connections is reached. Try again shortly.")
        body = json.dumps(error_body(busy))
        stream = cast(asyncio.Transport, transport)
        stream.write(
            "HTTP/1.1 429 Too Many Requests\r\nConnection: close\r\nRetry-After: 1\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        # Closing with the request unread would reset the connection before the refusal is read.
        asyncio.get_running_loop().call_later(0.5, stream.close)


@contextmanager
def binding(host: str, port: int, flag: str) -> Iterator[str | None]:
    """Give the block the host as asyncio wants it, and explain a failure to listen there."""
    try:
        yield None if host == "::" else host
    except (OSError, UnicodeError) as error:
        raise BadRequest(
            f"Cannot listen on {host}, port {port} ({error}). Choose another --host or {flag}."
        ) from None


@asynccontextmanager
async def listening(app: web.Application, host: str, port: int) -> AsyncIterator[int]:
    """Serve the application during the block, which gets the port."""
    connections = _Connections()
    app.middlewares.append(connections.track)
    runner = web.AppRunner(
        app,
        handler_cancellation=True,
        auto_decompress=False,
        access_log=None,
        logger=_LOGGER,
        keepalive_timeout=IDLE_SECONDS,
        shutdown_timeout=_SHUTDOWN_SECONDS,
    )
    await runner.setup()
    server = runner.server
    assert server is not None
    try:
        with binding(host, port, "--port") as address:
            listener = await asyncio.get_running_loop().create_server(
                lambda: _Door(server, connections), address, port
            )
        try:
            yield listener.sockets[0].getsockname()[1]
        finally:
            listener.close()
    finally:
        await runner.cleanup()
