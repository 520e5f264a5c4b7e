"""Speech streamed both ways over WebSockets: options, then input, then `{"end": true}`."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from typing import Any

from aiohttp import WSMsgType, web

from ..errors import BadRequest, SidecarError, TooLarge
from ..speech.recognition import Hints, Recognizer
from ..speech.synthesis import MAX_CHARACTERS, Manner, Synthesizer
from ..validation import validate
from . import audio_schemas
from .app import error_body
from .body import TooSlow, parse_json

MAX_MESSAGE_BYTES = 1024 * 1024
AUDIO_WAIT = 30
# The text may come from a language model that is still reading its prompt.
TEXT_WAIT = 600
_END = {"end": True}


async def listen(recognizer: Recognizer, request: web.Request) -> web.WebSocketResponse:
    """Take 16 kHz PCM, and answer with the transcript once the client has ended it."""
    async with _socket(request) as socket:
        with recognizer.admit():
            hints = Hints(**validate(audio_schemas.HINTS, await _receive(socket, AUDIO_WAIT)))
            transcript = await recognizer.listen(_audio_from(socket), hints)
        await socket.send_json({"text": transcript.text, "language": transcript.language})
    return socket


async def speak(synthesizer: Synthesizer, request: web.Request) -> web.WebSocketResponse:
    """Take fragments of text, and answer with the sample rate and then with PCM."""
    async with _socket(request) as socket:
        with synthesizer.admit():
            options = validate(audio_schemas.MANNER, await _receive(socket, AUDIO_WAIT))
            manner = await synthesizer.choose(**options)
            await socket.send_json({"sample_rate": manner.sample_rate})
            fragments: asyncio.Queue[str | None] = asyncio.Queue()
            try:
                async with asyncio.TaskGroup() as tasks:
                    taking = tasks.create_task(_take_text(socket, fragments))
                    await _send_sound(socket, synthesizer, fragments, manner)
                    taking.cancel()
            except ExceptionGroup as failures:
                raise failures.exceptions[0] from None
        await socket.send_json(_END)
    return socket


@asynccontextmanager
async def _socket(request: web.Request) -> AsyncIterator[web.WebSocketResponse]:
    """Open the socket; an error is sent as its last message."""
    socket = web.WebSocketResponse(max_msg_size=MAX_MESSAGE_BYTES, compress=False)
    await socket.prepare(request)
    try:
        try:
            yield socket
        except SidecarError as error:
            await socket.send_json(error_body(error))
    except ConnectionError:
        pass
    await socket.close()


async def _receive(socket: web.WebSocketResponse, timeout: float | None) -> Any:
    """Return the next message: bytes as they are, and text as JSON."""
    try:
        async with asyncio.timeout(timeout):
            message = await socket.receive()
    except TimeoutError:
        raise TooSlow(f"No message came for {timeout:g} s.") from None
    if message.type is WSMsgType.BINARY:
        return message.data
    if message.type is WSMsgType.TEXT:
        return parse_json(message.data)
    raise ConnectionResetError


async def _audio_from(socket: web.WebSocketResponse) -> AsyncIterator[bytes]:
    while (message := await _receive(socket, AUDIO_WAIT)) != _END:
        if not isinstance(message, bytes):
            raise BadRequest('Send audio as binary messages, and then {"end": true}.')
        yield message


async def _take_text(socket: web.WebSocketResponse, fragments: asyncio.Queue[str | None]) -> None:
    length = 0
    while (message := await _receive(socket, TEXT_WAIT)) != _END:
        if text := validate(audio_schemas.TEXT_MESSAGE, message)["text"]:
            if (length := length + len(text)) > MAX_CHARACTERS:
                raise TooLarge(f"The text is over the limit of {MAX_CHARACTERS:,} characters.")
            fragments.put_nowait(text)
    fragments.put_nowait(None)
    # Only a reader answers pings and notices a hang-up.
    await _receive(socket, None)
    raise BadRequest('Nothing may follow {"end": true}.')


async def _send_sound(
    socket: web.WebSocketResponse,
    synthesizer: Synthesizer,
    fragments: asyncio.Queue[str | None],
    manner: Manner,
) -> None:
    async with aclosing(synthesizer.speak(fragments, manner)) as sounds:
        async for sound in sounds:
            await socket.send_bytes(sound)
