"""One client's events, read and written within limits of size and time."""

import asyncio
from collections.abc import Collection
from contextlib import suppress

import voluptuous as vol
from wyoming.error import Error
from wyoming.event import Event, Eventable, async_write_event
from wyoming.ping import Pong

from ...common.errors import BadRequest, SidecarError, TooLarge
from ...common.validation import validate
from ..audio_sockets import AUDIO_WAIT, MAX_MESSAGE_BYTES
from ..body import TooSlow, parse_json

_LINGER_SECONDS = 1
_LENGTH = vol.Any(None, vol.All(int, vol.Range(min=0)))
_HEADER = vol.Schema(
    {
        vol.Required("type"): str,
        "data": vol.Any(None, dict),
        "data_length": _LENGTH,
        "payload_length": _LENGTH,
    },
    extra=vol.REMOVE_EXTRA,
)
_TOO_LARGE = f"The event is over the limit of {MAX_MESSAGE_BYTES:,} bytes."


class Connection:
    """A client, whose requests follow one another."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self.busy = False

    async def receive(self, kinds: Collection[str], timeout: float) -> Event:
        """Return the next event of these kinds. The protocol wants the others dropped."""
        try:
            async with asyncio.timeout(timeout):
                while (event := await self._read()).type not in kinds:
                    if event.type == "ping":
                        await self.send(Pong(event.data.get("text")))
        except TimeoutError:
            raise TooSlow(f"No {' or '.join(kinds)} came for {timeout:g} s.") from None
        return event

    async def send(self, message: Eventable) -> None:
        """Send an event; a client that has stopped reading counts as gone."""
        try:
            async with asyncio.timeout(AUDIO_WAIT):
                await async_write_event(message.event(), self._writer)
        except TimeoutError:
            raise ConnectionResetError from None

    async def refuse(self, error: SidecarError) -> None:
        """Send an error as the last event."""
        await self.send(Error(error.message, error.code))
        # Closing with input unread would reset the connection before the error is read.
        with suppress(TimeoutError):
            async with asyncio.timeout(_LINGER_SECONDS):
                self._writer.write_eof()
                while await self._reader.read(MAX_MESSAGE_BYTES):
                    pass

    def close(self) -> None:
        """Hang up."""
        self._writer.close()
        # What was written still gets out, unless the client never reads it.
        asyncio.get_running_loop().call_later(AUDIO_WAIT, self._writer.transport.abort)

    async def _read(self) -> Event:
        """Read an event. The package's own reader takes any size, and hides what was wrong."""
        # Buffered events are read without a pause, which would leave no turn to other clients.
        await asyncio.sleep(0)
        try:
            header = validate(_HEADER, parse_json(await self._reader.readuntil()))
            data_length = header.get("data_length") or 0
            payload_length = header.get("payload_length") or 0
            if data_length + payload_length > MAX_MESSAGE_BYTES:
                raise TooLarge(_TOO_LARGE)
            more = parse_json(await self._reader.readexactly(data_length) or "{}")
            payload = await self._reader.readexactly(payload_length)
        except asyncio.LimitOverrunError:
            raise TooLarge(_TOO_LARGE) from None
        except asyncio.IncompleteReadError:
            raise ConnectionResetError from None
        if not isinstance(more, dict):
            raise BadRequest("data: expected a JSON object")
        return Event(header["type"], (header.get("data") or {}) | more, payload)
