"""A request to hear or to speak, from its first event to the last one of its answer."""

import asyncio
from contextlib import aclosing, nullcontext
from typing import Any

import voluptuous as vol
from wyoming.asr import Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.event import Event
from wyoming.tts import SynthesizeStopped

from ...common.validation import validate
from ...speech.codecs import RawDecoder
from ...speech.recognition import Hints, Recognizer, check_length
from ...speech.synthesis import Synthesizer, check_text_length
from .. import audio_schemas
from ..audio_sockets import AUDIO_WAIT, TEXT_WAIT, alongside, joined
from .connection import Connection

HEARING = ("transcribe", "audio-start", "audio-chunk")
SPEAKING = ("synthesize", "synthesize-start")

_WORDS = audio_schemas.lenient({"transcript_terms": [str], "transcript_names": [str]})
_FORMAT = audio_schemas.lenient({vol.Required(name): int for name in ("rate", "width", "channels")})
_SYNTHESIS = audio_schemas.lenient(
    {vol.Optional("voice", default=dict): dict, "text_format": vol.In(["text"])}
)


async def hear(recognizer: Recognizer, client: Connection, first: Event) -> None:
    """Recognise audio while it arrives, and answer once it has stopped."""
    hints = _hints(first.data) if first.type == "transcribe" else Hints()
    chunks: asyncio.Queue[bytes | None] = asyncio.Queue()
    with recognizer.admit():
        async with alongside(_take_audio(client, first, chunks)):
            transcript = await recognizer.listen(joined(chunks), hints)
    await client.send(Transcript(transcript.text, language=transcript.language))


async def speak(synthesizer: Synthesizer, client: Connection, first: Event) -> None:
    """Speak a whole text, or one that is still being written."""
    voice = validate(_SYNTHESIS, first.data)["voice"]
    options = validate(audio_schemas.VOICE_SETTINGS, voice | {"voice": voice.get("name")})
    fragments: asyncio.Queue[str | None] = asyncio.Queue()
    if not (streamed := first.type == "synthesize-start"):
        text = validate(audio_schemas.TEXT_MESSAGE, first.data)["text"]
        check_text_length(len(text))
        fragments.put_nowait(text)
        fragments.put_nowait(None)
    with synthesizer.admit():
        async with alongside(_take_text(client, fragments)) if streamed else nullcontext():
            settings = await synthesizer.choose(**options)
            shape = (settings.sample_rate, 2, 1)
            await client.send(AudioStart(*shape))
            async with aclosing(synthesizer.speak(fragments, settings, file=True)) as sounds:
                async for sound in sounds:
                    await client.send(AudioChunk(*shape, sound))
    await client.send(AudioStop())
    if streamed:
        await client.send(SynthesizeStopped())


def _hints(data: dict[str, Any]) -> Hints:
    words = validate(_WORDS, data)
    # Names outrank terms, and the end of a prompt counts most.
    phrases = (*words.get("transcript_terms", ()), *words.get("transcript_names", ()))
    prompt = " ".join(f"{phrase}." for phrase in phrases)[-audio_schemas.MAX_PROMPT_CHARACTERS :]
    options = {"language": data.get("language"), "prompt": prompt}
    return Hints(**validate(audio_schemas.HINTS, options))


async def _take_audio(
    client: Connection, event: Event, chunks: asyncio.Queue[bytes | None]
) -> None:
    decoder, size = RawDecoder(), 0
    while event.type != "audio-stop":
        if event.type == "audio-chunk" and event.payload:
            pcm = decoder.decode(event.payload, **validate(_FORMAT, event.data))
            check_length(size := size + len(pcm))
            chunks.put_nowait(pcm)
        event = await client.receive(("audio-chunk", "audio-stop"), AUDIO_WAIT)
    chunks.put_nowait(None)


async def _take_text(client: Connection, fragments: asyncio.Queue[str | None]) -> None:
    # A stream also repeats its whole text in a `synthesize`, for older servers; that is dropped.
    kinds, length = ("synthesize-chunk", "synthesize-stop"), 0
    while (event := await client.receive(kinds, TEXT_WAIT)).type == "synthesize-chunk":
        if text := validate(audio_schemas.TEXT_MESSAGE, event.data)["text"]:
            check_text_length(length := length + len(text))
            fragments.put_nowait(text)
    fragments.put_nowait(None)
