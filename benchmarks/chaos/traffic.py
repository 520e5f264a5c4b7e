"""Clients that keep asking questions whose answers can be checked."""

import asyncio
import base64
import itertools
import json
import re
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any

import aiohttp

from devkit.models import RECORDINGS

# A request may wait two minutes for a recovery.
HANG_SECONDS = 150
PAUSE_AFTER_ERROR = 0.1
CLEAN_CODES = ("device_fault", "model_unavailable")

EXAMPLES = {
    "Portugal": "Lisbon",
    "Egypt": "Cairo",
    "Norway": "Oslo",
    "Peru": "Lima",
    "Greece": "Athens",
    "Kenya": "Nairobi",
}
QUESTIONS = {"France": "Paris", "Italy": "Rome", "Japan": "Tokyo", "Germany": "Berlin"}
UPLOADS = ("turn on the kitchen light", "is the front door locked", "turn off the kitchen light")
SENTENCE = "The lamp is on."
# As 16-bit PCM at 24 kHz: from a hurried reading to less than two of them.
SPOKEN_BYTES = range(30_000, 90_000)
TOOL = {"type": "function", "function": {"name": "ring", "parameters": {"type": "object"}}}


def _question(country: str) -> dict[str, str]:
    return {"role": "user", "content": f"What is the capital of {country}?"}


PREFIX = [{"role": "system", "content": "Name the capital city, and nothing else."}] + [
    message
    for country, city in EXAMPLES.items()
    for message in (_question(country), {"role": "assistant", "content": f"{city}."})
]


class Refused(Exception):
    """The sidecar answered with an error of its own."""


class Traffic:
    """Counts how requests end: right, clean error, or in some way that breaks a promise."""

    def __init__(self, session: aiohttp.ClientSession) -> None:
        self.outcomes: Counter[str] = Counter()
        self.right_at: dict[str, list[float]] = defaultdict(list)
        self.running = True
        self._session = session

    def __str__(self) -> str:
        return str(dict(self.outcomes))

    async def repeat(
        self, role: str, request: Callable[[int], Awaitable[str]], pause: float = 0
    ) -> None:
        """Send one request after another until stopped; each returns its own outcome."""
        for number in itertools.count():
            if not self.running:
                return
            try:
                async with asyncio.timeout(HANG_SECONDS):
                    outcome = await request(number)
            except TimeoutError:
                outcome = f"hung: {role}"
            except Refused as refusal:
                [error] = refusal.args
                clean = error.get("code") in CLEAN_CODES
                outcome = "clean error" if clean else f"unclean error: {error['message']}"
            except (aiohttp.ClientError, ValueError, LookupError) as error:
                outcome = f"unclean error: {role}: {error!r}"
            self.outcomes[outcome] += 1
            if outcome == "right":
                self.right_at[role].append(time.monotonic())
            await asyncio.sleep(pause if outcome == "right" else max(pause, PAUSE_AFTER_ERROR))

    async def ask(self, number: int, *, stream: bool) -> str:
        """Ask for a capital."""
        country, city = list(QUESTIONS.items())[number % len(QUESTIONS)]
        text = ""
        try:
            async for part in self._chat([*PREFIX, _question(country)], stream, max_tokens=8):
                text += part.get("content") or ""
        except Refused:
            if f"{city}.".startswith(text):
                raise
            return f"wrong: {text!r}"
        return "right" if text.strip(" .") == city else f"wrong: {text!r}"

    async def command(self, number: int) -> str:
        """Demand one tool call. An error after it would make the client act again."""
        messages = [{"role": "user", "content": "Ring."}]
        tools = {"tools": [TOOL], "tool_choice": "required", "parallel_tool_calls": False}
        calls = []
        try:
            async for part in self._chat(messages, True, max_tokens=32, **tools):
                calls += [call["function"]["name"] for call in part.get("tool_calls") or ()]
        except Refused:
            if not calls:
                raise
            return "double action: an error after the call"
        if len(calls) > 1:
            return "double action"
        return "right" if calls == ["ring"] else f"wrong: {calls}"

    async def upload(self, number: int) -> str:
        """Have a recording transcribed."""
        sentence = UPLOADS[number % len(UPLOADS)]
        form = aiohttp.FormData({"model": "any", "language": "en"})
        audio = (RECORDINGS / f"{sentence.replace(' ', '-')}.wav").read_bytes()
        form.add_field("file", audio, filename="command.wav")
        async with self._session.post("/v1/audio/transcriptions", data=form) as response:
            text = (await _json(response))["text"]
        return "right" if re.findall(r"\w+", text.lower()) == sentence.split() else f"wrong: {text}"

    async def speak(self, number: int) -> str:
        """Have a sentence spoken, whole and once."""
        body = {"model": "any", "voice": "alloy", "input": SENTENCE, "response_format": "pcm"}
        # Bare audio has no place for an error: once begun, it can only be broken off.
        body["stream_format"] = "sse"
        size = 0
        async with self._session.post("/v1/audio/speech", json=body) as response:
            async for event in _events(response):
                size += len(base64.b64decode(event.get("audio", "")))
        return "right" if size in SPOKEN_BYTES else f"wrong: {size} bytes of speech"

    async def _chat(
        self, messages: list[dict[str, str]], stream: bool, **options: object
    ) -> AsyncIterator[dict[str, Any]]:
        body = {"model": "any", "messages": messages, "stream": stream, **options}
        async with self._session.post("/v1/chat/completions", json=body) as response:
            if not stream:
                yield (await _json(response))["choices"][0]["message"]
                return
            async for event in _events(response):
                yield event["choices"][0]["delta"]


async def _events(response: aiohttp.ClientResponse) -> AsyncIterator[dict[str, Any]]:
    if not response.ok:
        await _json(response)
    async for line in response.content:
        if (data := line.removeprefix(b"data:").strip()) == b"[DONE]":
            return
        if data:
            event = json.loads(data)
            if "error" in event:
                raise Refused(event["error"])
            if event.get("type") == "speech.audio.done":
                return
            yield event
    raise ValueError("The stream ended in silence")


async def _json(response: aiohttp.ClientResponse) -> Any:
    body = await response.json()
    if not response.ok:
        raise Refused(body["error"])
    return body
