"""Speech streamed both ways over WebSockets: options, then input, then `{"end": true}`."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import aclosing, asynccontextmanager
from typing import Any

from aiohttp import WSMsgType, web

from ..common.errors import BadRequest, SidecarError
from ..common.validation import validate
from ..speech.pauses import Pauses
from ..speech.recognition import Hints, Recognizer, check_length
from ..speech.synthesis import Synthesizer, check_text_length
from . import audio_schemas
from .app import error_body
from .body import TooSlow, parse_json

MAX_MESSAGE_BYTES = 1024 * 1024
AUDIO_WAIT = 30
# The text may come from a language model that is still reading its prompt.
TEXT_WAIT = 600
_END = {"end": True}


async def listen(recognizer: Recognizer, request: web.Request) -> web.WebSocketResponse:
    """Take 16 kHz PCM, and answer with the transcript once the client or a pause has ended it."""

    async def report(pause: int, text: str) -> None:
        await socket.send_json({"pause": pause, "text": text})

    async with _socket(request) as socket:
        with recognizer.admit():
            options = validate(audio_schemas.LISTENING, await _receive(socket, AUDIO_WAIT))
            pauses = Pauses(report) if options.pop("pauses") else None
            chunks: asyncio.Queue[bytes | None] = asyncio.Queue()
            async with alongside(_take_audio(socket, chunks, pauses)):
                transcript = await recognizer.listen(joined(chunks), Hints(**options), pauses)
        await socket.send_json({"text": transcript.text, "language": transcript.language})
    return socket


async def speak(synthesizer: Synthesizer, request: web.Request) -> web.WebSocketResponse:
    """Take fragments of text, and answer with the sample rate and then with PCM."""
    async with _socket(request) as socket:
        with synthesizer.admit():
            options = validate(audio_schemas.VOICE_SETTINGS, await _receive(socket, AUDIO_WAIT))
            fragments: asyncio.Queue[str | None] = asyncio.Queue()
            async with alongside(_take_text(socket, fragments)):
                settings = await synthesizer.choose(**options)
                await socket.send_json({"sample_rate": settings.sample_rate})
                async with aclosing(synthesizer.speak(fragments, settings)) as sounds:
                    async for sound in sounds:
                        await socket.send_bytes(sound)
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


@asynccontextmanager
async def alongside(reading: Coroutine[Any, Any, None]) -> AsyncIterator[None]:
    """Read input for as long as the block runs; a failure of either ends both."""
    try:
        async with asyncio.TaskGroup() as tasks:
            reader = tasks.create_task(reading)
            yield
            reader.cancel()
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None


async def _stay(socket: web.WebSocketResponse) -> None:
    """Keep reading after the input's end, since only a reader answers pings.

    A voice's download or a worker's recovery can outlast a client's patience with silence.
    """
    await _receive(socket, None)
    raise BadRequest('Nothing may follow {"end": true}.')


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


async def _take_audio(
    socket: web.WebSocketResponse, chunks: asyncio.Queue[bytes | None], pauses: Pauses | None
) -> None:
    size = 0
    while (message := await _receive(socket, AUDIO_WAIT)) != _END:
        if isinstance(message, bytes):
            if message:
                check_length(size := size + len(message))
                chunks.put_nowait(message)
        elif pauses:
            pauses.limit(**validate(audio_schemas.WAIT_MESSAGE, message))
            chunks.put_nowait(b"")  # The pause may have lasted that long already.
        else:
            raise BadRequest('Send audio as binary messages, and then {"end": true}.')
    chunks.put_nowait(None)
    await _stay(socket)


async def joined(chunks: asyncio.Queue[bytes | None]) -> AsyncIterator[bytes]:
    """Yield all that has arrived at once, so that a pause long past starts no recognition."""
    ended = False
    while not ended:
        batch = [await chunks.get()]
        batch += [chunks.get_nowait() for _ in range(chunks.qsize())]
        ended = None in batch
        yield b"".join(filter(None, batch))


async def _take_text(socket: web.WebSocketResponse, fragments: asyncio.Queue[str | None]) -> None:
    length = 0
    while (message := await _receive(socket, TEXT_WAIT)) != _END:
        if text := validate(audio_schemas.TEXT_MESSAGE, message)["text"]:
            check_text_length(length := length + len(text))
            fragments.put_nowait(text)
    fragments.put_nowait(None)
    await _stay(socket)
