"""The sidecar's speech routes."""

import asyncio
from collections.abc import (
    AsyncGenerator,
    AsyncIterable,
    AsyncIterator,
    Awaitable,
    Callable,
    Iterable,
    Mapping,
)
from contextlib import aclosing, asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from aiohttp import ClientWebSocketResponse, WSMessage, WSMsgType
from homeassistant.util import language as language_util

from .connection import SidecarClient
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


class Speech(NamedTuple):
    """A reply that is being spoken, as 16-bit PCM."""

    sample_rate: int
    sounds: AsyncIterator[bytes]


class _Exchange(NamedTuple):
    socket: ClientWebSocketResponse
    replies: AsyncIterator[object]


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


def by_nearness(voices: Iterable[str], language: str, country: str | None) -> list[str]:
    """Sort voice ids: those of a language first, the country's foremost, and then by alphabet."""
    tags = {voice: voice.partition("-")[0].replace("_", "-") for voice in voices}
    near = language_util.matches(language, set(tags.values()), country)
    rank = {tag: place for place, tag in enumerate(near)}
    return sorted(tags, key=lambda voice: (rank.get(tags[voice], len(near)), voice.casefold()))


async def transcribe(
    client: SidecarClient,
    audio: AsyncIterable[bytes],
    language: str,
    prompt: str,
    at_pause: Callable[[str], Awaitable[float | None]] | None = None,
) -> str:
    """Send audio as it is spoken, and return its words once it has ended.

    `at_pause` gets the words up to each pause. If it returns seconds, that much silence is the end.
    """
    options = {"language": language, "prompt": prompt} | ({"pauses": True} if at_pause else {})
    has_ended = False

    async def messages() -> AsyncIterator[bytes]:
        nonlocal has_ended
        async for chunk in audio:
            yield chunk
        has_ended = True

    async with _exchange(client, "/api/audio/transcriptions", options, messages()) as exchange:
        while True:
            match await anext(exchange.replies):
                case {"pause": int(pause), "text": str(text)} if at_pause:
                    wait = None if has_ended else await at_pause(text)
                    if wait is not None and not has_ended:
                        await exchange.socket.send_json({"pause": pause, "wait": wait})
                case {"text": str(text)}:
                    return text
                case _:
                    raise SidecarReplyError(client.url)


@asynccontextmanager
async def synthesize(
    client: SidecarClient, text: AsyncIterable[str], options: Mapping[str, Any]
) -> AsyncIterator[Speech]:
    """Once the sidecar has the voice, send text as it is written."""
    has_voice = asyncio.Event()

    async def messages() -> AsyncIterator[dict[str, str]]:
        # The text can be read only once, and a refusal of the voice must leave it for another.
        await has_voice.wait()
        async for fragment in text:
            yield {"text": fragment}

    async def sounds() -> AsyncIterator[bytes]:
        while (reply := await anext(replies)) != _END:
            if isinstance(reply, bytes):
                yield reply

    async with _exchange(client, "/api/audio/speech", options, messages()) as (_, replies):
        match await anext(replies):
            case {"sample_rate": int(rate)}:
                has_voice.set()
                yield Speech(rate, sounds())
            case _:
                raise SidecarReplyError(client.url)


@asynccontextmanager
async def _exchange(
    client: SidecarClient, path: str, options: Mapping[str, Any], messages: AsyncIterable[object]
) -> AsyncIterator[_Exchange]:
    """Send the messages while the block reads the replies. It stops at the last one."""

    async def replies() -> AsyncGenerator[object]:
        while (message := await _receive(socket, sending)).type in _DATA:
            match message.json() if message.type is WSMsgType.TEXT else message.data:
                case {"error": {"message": str(reason)} as error}:
                    raise SidecarRefusal(error.get("code"), reason)
                case reply:
                    yield reply
        raise SidecarConnectionError(client.url)

    async with client.ws_connect(path) as socket, aclosing(replies()) as received:
        await socket.send_json(options)
        sending = asyncio.create_task(_send(socket, messages))
        try:
            yield _Exchange(socket, received)
        finally:
            sending.cancel()
            await asyncio.wait([sending])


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
