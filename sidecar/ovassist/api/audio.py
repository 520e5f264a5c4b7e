"""OpenAI's two audio routes, and the table of all speech routes."""

import asyncio
import base64
import json
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import asdict
from functools import partial
from typing import Any

from aiohttp import hdrs, web

from ..audio.pcm import BYTES_PER_SECOND
from ..common.errors import SidecarError
from ..common.validation import validate
from ..speech import codecs, subtitles
from ..speech.recognition import Hints, Recognizer
from ..speech.synthesis import Synthesizer, VoiceSettings
from . import audio_schemas, audio_sockets
from .app import error_body
from .audio_upload import read_upload
from .body import read_json

_EVENTS = "text/event-stream"


def routes(recognizer: Recognizer, synthesizer: Synthesizer) -> list[web.RouteDef]:
    """Return the routes of speech in and speech out."""
    return [
        web.post("/v1/audio/transcriptions", partial(_transcribe, recognizer)),
        web.post("/v1/audio/speech", partial(_speak, synthesizer)),
        web.get("/api/audio/transcriptions", partial(audio_sockets.listen, recognizer)),
        web.get("/api/audio/speech", partial(audio_sockets.speak, synthesizer)),
        web.get("/api/audio/voices", partial(_list_voices, synthesizer)),
    ]


async def _transcribe(recognizer: Recognizer, request: web.Request) -> web.Response:
    file, fields = await read_upload(request)
    options = validate(audio_schemas.TRANSCRIPTION, fields)
    shape = options["response_format"]
    hints = Hints(
        language=options.get("language"),
        prompt=options.get("prompt", ""),
        timestamps=shape not in ("json", "text"),
    )
    with recognizer.admit_file():
        audio = await codecs.decode(file)
        transcript = await recognizer.transcribe(audio, hints)
    text, duration = transcript.text, len(audio) / BYTES_PER_SECOND
    if options["stream"]:
        events = _event("transcript.text.delta", delta=text)
        events += _event("transcript.text.done", text=text)
        return web.Response(body=events, content_type=_EVENTS)
    match shape:
        case "text":
            return web.Response(text=f"{text}\n")
        case "srt":
            return web.Response(text=subtitles.as_srt(transcript))
        case "vtt":
            return web.Response(text=subtitles.as_vtt(transcript), content_type="text/vtt")
        case "verbose_json":
            return web.json_response(subtitles.as_verbose_json(transcript, duration))
    return web.json_response({"text": text, "usage": {"type": "duration", "seconds": duration}})


async def _speak(synthesizer: Synthesizer, request: web.Request) -> web.StreamResponse:
    options = validate(audio_schemas.SPEECH, await read_json(request))
    text, target = options.pop("input"), codecs.FORMATS[options.pop("response_format")]
    as_events = options.pop("stream_format") == "sse"
    response = web.StreamResponse(
        headers={hdrs.CONTENT_TYPE: _EVENTS if as_events else target.content_type}
    )
    with synthesizer.admit():
        settings = await synthesizer.choose(**options)
        try:
            async with aclosing(_encoded(synthesizer, text, settings, target)) as chunks:
                async for chunk in chunks:
                    # Until there is sound to send, a failure can still have a status of its own.
                    await response.prepare(request)
                    if as_events:
                        chunk = _event("speech.audio.delta", audio=base64.b64encode(chunk).decode())
                    await response.write(chunk)
        except SidecarError as error:
            if not (as_events and response.prepared):
                raise
            await response.write_eof(_event("error", **error_body(error)))
            return response
    await response.write_eof(_event("speech.audio.done") if as_events else b"")
    return response


async def _encoded(
    synthesizer: Synthesizer, text: str, settings: VoiceSettings, target: codecs.Format
) -> AsyncGenerator[bytes]:
    fragments: asyncio.Queue[str | None] = asyncio.Queue()
    fragments.put_nowait(text)
    fragments.put_nowait(None)
    encoder = codecs.Encoder(target, settings.sample_rate)
    async with aclosing(synthesizer.speak(fragments, settings, file=True)) as sounds:
        async for sound in sounds:
            yield encoder.encode(sound)
    yield encoder.encode(None)


async def _list_voices(synthesizer: Synthesizer, request: web.Request) -> web.Response:
    return web.json_response({"voices": [asdict(voice) for voice in await synthesizer.voices()]})


def _event(kind: str, **fields: Any) -> bytes:
    return f"data: {json.dumps({'type': kind, **fields})}\n\n".encode()
