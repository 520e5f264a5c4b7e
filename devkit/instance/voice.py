"""Speaks to Home Assistant's Assist pipeline as a satellite would."""

import asyncio
import re
import time
import wave
from dataclasses import dataclass
from datetime import datetime

from aiohttp import ClientWebSocketResponse

from ..models import RECORDINGS
from .client import Client, Json

CHUNK_SECONDS = 0.05
# A satellite opens its microphone a moment before the person speaks, and streams on until it is
# told that they have finished.
LEAD_SECONDS = 0.3
PAUSE_SECONDS = 20
# Home Assistant's own limit for a pipeline's run.
RUN_SECONDS = 300


@dataclass(frozen=True, kw_only=True)
class Turn:
    """What came of one spoken sentence."""

    transcript: str
    reply: str
    audio: bytes
    conversation_id: str
    seconds: dict[str, float]
    listened: float | None
    """The seconds of audio after which the microphone was closed."""


def recording(sentence: str) -> tuple[int, bytes]:
    """Return the sample rate and samples of a sentence, as Piper's LJSpeech voice once said it."""
    # Piper says a sentence differently each time, and now and then too badly to be understood.
    name = "-".join(re.findall(r"\w+", sentence.lower()))
    with wave.open(str(RECORDINGS / f"{name}.wav")) as file:
        return file.getframerate(), file.readframes(file.getnframes())


def silence(rate: int, seconds: float) -> bytes:
    """Return samples of silence."""
    return bytes(2 * round(rate * seconds))


async def speak(
    client: Client,
    sentence: str,
    satellite: str,
    conversation_id: str | None,
    *,
    limit: float = RUN_SECONDS,
) -> Turn:
    """Play a recording to the preferred assistant in real time, and fetch the spoken reply."""
    rate, pcm = recording(sentence)
    pcm = silence(rate, LEAD_SECONDS) + pcm
    return await play(client, rate, pcm, satellite, conversation_id, limit=limit)


async def write(client: Client, sentence: str, language: str, satellite: str) -> Turn:
    """Type a sentence in any language to the preferred assistant's agent."""
    agent = (await client.command("assist_pipeline/pipeline/get"))["conversation_engine"]
    asked = {"agent_id": agent, "device_id": await client.device_id(satellite)}
    began = time.time()
    result = await client.command("conversation/process", text=sentence, language=language, **asked)
    return Turn(
        transcript=sentence,
        reply=result["response"]["speech"]["plain"]["speech"],
        audio=b"",
        conversation_id=result["conversation_id"],
        seconds={"answer": time.time() - began},
        listened=None,
    )


async def play(
    client: Client,
    rate: int,
    pcm: bytes,
    satellite: str,
    conversation_id: str | None = None,
    *,
    limit: float = RUN_SECONDS,
) -> Turn:
    """Play samples from the moment that the microphone opens."""
    run = client.open(
        "assist_pipeline/run",
        start_stage="stt",
        end_stage="tts",
        input={"sample_rate": rate},
        device_id=await client.device_id(satellite),
        conversation_id=conversation_id,
        timeout=limit,
    )
    events: dict[str, Json] = {}
    async with run as (_, socket), asyncio.TaskGroup() as tasks:
        while not {"run-end", "error"} & events.keys():
            event = (await socket.receive_json())["event"]
            events[event["type"]] = event
            if event["type"] == "run-start":
                handler = event["data"]["runner_data"]["stt_binary_handler_id"]
                tasks.create_task(_stream(socket, bytes([handler]), pcm, rate, events))
    if error := events.get("error"):
        raise RuntimeError(error["data"]["message"])
    async with client.session.get(events["tts-end"]["data"]["tts_output"]["url"]) as response:
        audio = await response.content.readany()
        first_audio = time.time()
        audio += await response.read()
    return _turn(events, audio, first_audio)


async def _stream(
    socket: ClientWebSocketResponse, handler: bytes, pcm: bytes, rate: int, events: dict[str, Json]
) -> None:
    size = 2 * round(rate * CHUNK_SECONDS)
    pcm += silence(rate, PAUSE_SECONDS)
    for start in range(0, len(pcm), size):
        if {"stt-vad-end", "error", "run-end"} & events.keys():
            return
        await socket.send_bytes(handler + pcm[start : start + size])
        await asyncio.sleep(CHUNK_SECONDS)
    await socket.send_bytes(handler)


def _turn(events: dict[str, Json], audio: bytes, first_audio: float) -> Turn:
    at = {kind: datetime.fromisoformat(e["timestamp"]).timestamp() for kind, e in events.items()}
    intent = events["intent-end"]["data"]
    return Turn(
        transcript=events["stt-end"]["data"]["stt_output"]["text"],
        reply=intent["intent_output"]["response"]["speech"]["plain"]["speech"],
        audio=audio,
        conversation_id=intent["intent_output"]["conversation_id"],
        listened=end["data"]["timestamp"] / 1000 if (end := events.get("stt-vad-end")) else None,
        seconds={
            "transcript": at["stt-end"] - at.get("stt-vad-end", at["stt-start"]),
            "answer": at["intent-end"] - at["intent-start"],
            "first audio": first_audio - at["intent-end"],
        },
    )
