"""The sidecar, timed from a client, so that its times include the transport."""

import asyncio
import subprocess
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from aiohttp import FormData
from homeassistant.components.assist_pipeline.vad import VoiceCommandSegmenter
from pymicro_vad import MicroVad  # type: ignore[import-untyped]

from custom_components.openvino_assist.client import speech as speech_client
from custom_components.openvino_assist.client.connection import SidecarClient

_CHUNK_BYTES = 320
_CHUNK_SECONDS = 0.01


@dataclass(frozen=True)
class Spoken:
    """Seconds until the first sound, and the least sound in hand when a later piece came."""

    first_audio: float
    margin: float


async def recognize(
    client: SidecarClient, file: Path, language: str, prompt: str
) -> tuple[str, float]:
    """Return the transcript of a whole file, and the seconds that it took."""
    began = time.perf_counter()
    form = FormData({"language": language, "prompt": prompt})
    form.add_field("file", await asyncio.to_thread(file.read_bytes), filename="audio.wav")
    async with client.stream("POST", "/v1/audio/transcriptions", data=form) as response:
        return (await response.json())["text"], time.perf_counter() - began


async def recognize_live(
    client: SidecarClient, chunks: list[bytes], language: str, prompt: str
) -> tuple[str, float]:
    """Send chunks in real time; return the transcript, and the seconds after the last one."""
    ended = 0.0

    async def microphone() -> AsyncIterator[bytes]:
        nonlocal ended
        began = time.perf_counter()
        for number, chunk in enumerate(chunks, 1):
            await asyncio.sleep(began + number * _CHUNK_SECONDS - time.perf_counter())
            yield chunk
        ended = time.perf_counter()

    text = await speech_client.transcribe(client, microphone(), language, prompt)
    return text, time.perf_counter() - ended


def as_pcm(file: Path) -> bytes:
    """Return a file's samples as a satellite would send them."""
    command = ["ffmpeg", "-v", "error", "-i", f"file:{file}", "-ar", "16000", "-ac", "1"]
    return subprocess.run([*command, "-f", "s16le", "-"], check=True, stdout=subprocess.PIPE).stdout


def as_pipeline_sends(file: Path) -> list[bytes]:
    """Return a file's chunks up to where Home Assistant's own detector ends the command."""
    pcm = as_pcm(file)
    detector, segmenter = MicroVad(), VoiceCommandSegmenter()
    pcm += room_tone(pcm, round(2 * segmenter.silence_seconds / _CHUNK_SECONDS))
    chunks = []
    for start in range(0, len(pcm) - _CHUNK_BYTES, _CHUNK_BYTES):
        chunks.append(pcm[start : start + _CHUNK_BYTES])
        if not segmenter.process(_CHUNK_SECONDS, detector.Process10ms(chunks[-1])):
            break
    return chunks


def room_tone(pcm: bytes, chunks: int) -> bytes:
    """Return a recording's quietest moment, to and fro; pure silence is too easy a pause."""
    samples = np.frombuffer(pcm, "<i2")
    moments = np.array_split(samples, max(1, len(samples) // 1600))
    quietest = min(moments, key=lambda moment: float(moment.std()))
    return np.resize(np.append(quietest, quietest[::-1]), chunks * _CHUNK_BYTES // 2).tobytes()


async def speak(client: SidecarClient, text: str) -> Spoken:
    """Time the audio of `text` against a player that starts at its first sound."""

    async def fragments() -> AsyncIterator[str]:
        yield text

    began = time.perf_counter()
    first, received, margins = 0.0, 0.0, []
    async with speech_client.synthesize(client, fragments(), {}) as (rate, sounds):
        async for sound in sounds:
            now = time.perf_counter() - began
            if received:
                margins.append(first + received - now)
            first = first or now
            received += len(sound) / 2 / rate
    return Spoken(first, min(margins, default=received))


async def record(client: SidecarClient, text: str, file: Path) -> None:
    """Write `text`, as the sidecar speaks it, to a WAV file."""
    request = {"input": text, "response_format": "wav"}
    async with client.stream("POST", "/v1/audio/speech", json=request) as response:
        await asyncio.to_thread(file.write_bytes, await response.read())
