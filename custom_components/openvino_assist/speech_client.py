"""The sidecar's speech routes."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterable, Mapping
from contextlib import aclosing, suppress
from dataclasses import dataclass
from typing import Any

from aiohttp import ClientWebSocketResponse, WSMessage, WSMsgType

from .client import SidecarClient
from .errors import SidecarConnectionError, SidecarRefusal, SidecarReplyError

_END = {"end": True}
_DATA = (WSMsgType.BINARY, WSMsgType.TEXT)


@dataclass(frozen=True, kw_only=True)
class PiperVoice:
    """A voice that the sidecar has or can fetch."""

    id: str
    language: str
    name: str
    quality: str
    speakers: list[str]

    @property
    def label(self) -> str:
        """Return the name to show in a picker."""
        return f"{self.name.replace('_', ' ').title()} ({self.language}, {self.quality})"


async def list_voices(client: SidecarClient) -> list[PiperVoice]:
    """Return every voice; the first of a language is its default."""
    reply = await client.request("GET", "/api/audio/voices")
    try:
        return [
            PiperVoice(
                id=voice["id"],
                language=voice["language"].replace("_", "-"),
                name=voice["name"],
                quality=voice["quality"],
                speakers=voice["speakers"],
            )
            for voice in reply["voices"]
        ]
    except (AttributeError, KeyError, TypeError) as err:
        raise SidecarReplyError(client.url) from err


async def transcribe(
    client: SidecarClient, audio: AsyncIterable[bytes], language: str, prompt: str
) -> str:
    """Send audio as it is spoken, and return its words once it has ended."""
    options = {"language": language, "prompt": prompt}
    async with aclosing(_exchange(client, "/api/audio/transcriptions", options, audio)) as replies:
        reply = await anext(replies)
    if not isinstance(reply, dict) or not isinstance(text := reply.get("text"), str):
        raise SidecarReplyError(client.url)
    return text


async def synthesize(
    client: SidecarClient, text: AsyncIterable[str], options: Mapping[str, Any]
) -> AsyncGenerator[int | bytes]:
    """Send text as it is written, and yield the sample rate and then the PCM."""
    messages = ({"text": fragment} async for fragment in text)
    async with aclosing(_exchange(client, "/api/audio/speech", options, messages)) as replies:
        async for reply in replies:
            match reply:
                case bytes():
                    yield reply
                case {"sample_rate": int(rate)}:
                    yield rate
                case {"end": True}:
                    return


async def _exchange(
    client: SidecarClient, path: str, options: Mapping[str, Any], messages: AsyncIterable[object]
) -> AsyncGenerator[object]:
    """Yield the replies while the messages are sent. The caller stops at the last one."""
    async with client.ws_connect(path) as socket:
        await socket.send_json(options)
        sending = asyncio.create_task(_send(socket, messages))
        try:
            while (message := await _receive(socket, sending)).type in _DATA:
                match message.json() if message.type is WSMsgType.TEXT else message.data:
                    case {"error": {"message": str(reason)} as error}:
                        raise SidecarRefusal(error.get("code"), reason)
                    case reply:
                        yield reply
        finally:
            sending.cancel()
            await asyncio.wait([sending])
    raise SidecarConnectionError(client.url)


async def _receive(socket: ClientWebSocketResponse, sending: asyncio.Task[None]) -> WSMessage:
    """Return the next message, unless the source of our own messages fails first."""
    receiving = asyncio.create_task(socket.receive())
    try:
        await asyncio.wait([receiving, sending], return_when=asyncio.FIRST_COMPLETED)
        if sending.done():
            sending.result()
        return await receiving
    finally:
        receiving.cancel()
        await asyncio.wait([receiving])


async def _send(socket: ClientWebSocketResponse, messages: AsyncIterable[object]) -> None:
    """Send the messages; the end is sent only if they really came to one."""
    # On a closed socket, the receiving side has the sidecar's reason or reports the loss.
    with suppress(ConnectionError):
        async for message in messages:
            if isinstance(message, bytes):
                await socket.send_bytes(message)
            else:
                await socket.send_json(message)
        await socket.send_json(_END)
