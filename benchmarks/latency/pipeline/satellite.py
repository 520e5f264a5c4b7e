"""Plays a recording to a satellite in real time, and notes when things happen."""

import asyncio
import time
from dataclasses import dataclass
from datetime import datetime

from aiohttp import ClientWebSocketResponse

from devkit.instance.client import Client, Json

from .recordings import RATE, Recording

# As ESPHome's satellites send it.
CHUNK_SECONDS = 0.032
# More than a WAV file's header.
FIRST_AUDIO_BYTES = 1024


@dataclass(frozen=True)
class Run:
    """A pipeline's events by their type, and the clock's time at both ends."""

    events: dict[str, Json]
    last_word: float
    first_audio: float | None

    def at(self, event: str) -> float | None:
        """Return the time of an event, if it came."""
        found = self.events.get(event)
        return datetime.fromisoformat(found["timestamp"]).timestamp() if found else None

    def data(self, event: str) -> Json:
        """Return what an event holds, if it came."""
        return self.events.get(event, {}).get("data") or {}


async def play(client: Client, satellite: str, recording: Recording) -> Run:
    """Speak to the preferred assistant, and fetch its reply as soon as it offers one."""
    events: dict[str, Json] = {}
    reply = None
    async with (
        client.open("simulated_home/listen", entity_id=satellite) as (result, socket),
        asyncio.TaskGroup() as tasks,
    ):
        began = time.time()
        speaking = tasks.create_task(_stream(socket, result["handler"], recording.pcm, began))
        while "done" not in events:
            event = (await socket.receive_json())["event"]
            events[kind := event["type"]] = event
            if kind in ("stt-vad-end", "stt-end", "error", "done"):
                speaking.cancel()
            is_streaming = kind == "intent-progress" and event["data"].get("tts_start_streaming")
            if reply is None and (is_streaming or kind == "tts-end"):
                url = events["run-start"]["data"]["tts_output"]["url"]
                reply = tasks.create_task(_first_audio(client, url))
    return Run(events, began + recording.last_word, reply.result() if reply else None)


async def _stream(socket: ClientWebSocketResponse, handler: int, pcm: bytes, began: float) -> None:
    size = 2 * round(RATE * CHUNK_SECONDS)
    for number, start in enumerate(range(0, len(pcm), size), 1):
        await asyncio.sleep(began + number * CHUNK_SECONDS - time.time())
        await socket.send_bytes(bytes([handler]) + pcm[start : start + size])
    await socket.send_bytes(bytes([handler]))


async def _first_audio(client: Client, url: str) -> float:
    async with client.session.get(url) as response:
        await response.content.readexactly(FIRST_AUDIO_BYTES)
        moment = time.time()
        await response.read()
    return moment
