"""`ovassist bench`: how quick a running sidecar is on this machine."""

import argparse
import asyncio
import secrets
import time
from statistics import median
from typing import Any

import aiohttp

from . import connection, waiting
from .options import Subparsers

ROOMS = ("Attic", "Cellar", "Study", "Pantry", "Nursery", "Workshop", "Veranda", "Sauna")
DEVICES = ("Light", "Fan", "Heater", "Radio", "Socket")
TARGET = {"properties": {"target": {"type": "string"}}, "required": ["target"]}
STORY = {"messages": [{"role": "user", "content": "Tell a long story."}], "max_tokens": 48}


def register(subparsers: Subparsers) -> None:
    """Add the command."""
    parser = subparsers.add_parser("bench", help="measure a running sidecar")
    connection.add_arguments(parser)
    parser.set_defaults(run=lambda args: asyncio.run(_bench(args)))


async def _bench(args: argparse.Namespace) -> int:
    async with connection.connect(args) as session:
        models = (await waiting.language_model(session))["models"]
        print(f"Language: {models['llm']['name']} on {models['llm']['device_name']}", flush=True)
        await _language(session)
        if models.get("tts", {}).get("state") == "ready":
            await _speech(session, models)
    return 0


async def _language(session: aiohttp.ClientSession) -> None:
    # A name of its own keeps the first command cold, also on a second run.
    home = secrets.token_hex(4)
    seconds, usage = await _chat(session, _command(home, ROOMS[0]))
    _row("Cold command, which a warm-up hides", seconds, f"{usage['prompt_tokens']} prompt tokens")
    warm = [await _chat(session, _command(home, room)) for room in ROOMS[1:]]
    computed = median(
        usage["prompt_tokens"] - usage["prompt_tokens_details"]["cached_tokens"]
        for _, usage in warm
    )
    generated = median(usage["completion_tokens"] for _, usage in warm)
    _row(
        f"Warm command, median of {len(warm)}",
        median(seconds for seconds, _ in warm),
        f"{computed:.0f} tokens computed, {generated:.0f} generated",
    )
    seconds, usage = await _chat(session, STORY)
    tokens = usage["completion_tokens"]
    _row(f"A reply of {tokens} tokens", seconds, f"{tokens / seconds:.1f} tokens/s")


async def _speech(session: aiohttp.ClientSession, models: dict[str, Any]) -> None:
    speaking, hearing = [], []
    for room in ROOMS:
        started = time.perf_counter()
        body = {"input": f"Turn on the light in the {room.lower()}.", "response_format": "wav"}
        async with session.post("/v1/audio/speech", json=body) as response:
            form = aiohttp.FormData()
            form.add_field("file", await response.read(), filename="command.wav")
        speaking.append(time.perf_counter() - started)
        if models.get("stt", {}).get("state") == "ready":
            started = time.perf_counter()
            async with session.post("/v1/audio/transcriptions", data=form) as response:
                await response.read()
            hearing.append(time.perf_counter() - started)
    for kind, title, times in (("tts", "Synthesis", speaking), ("stt", "Recognition", hearing)):
        if times:
            print(f"{title}: {models[kind]['name']} on {models[kind]['device_name']}")
            _row(f"One sentence, median of {len(times)}", median(times), "")


def _command(home: str, room: str) -> dict[str, Any]:
    devices = ", ".join(f"{room} {device}" for room in ROOMS for device in DEVICES)
    messages: list[dict[str, Any]] = [
        {"role": "system", "content": f"You control home {home}. Its devices: {devices}."}
    ]
    for verb, device in (("on", "Study Fan"), ("off", "Sauna Heater"), ("on", "Attic Radio")):
        call = {"function": {"name": f"turn_{verb}", "arguments": {"target": device}}}
        messages.append({"role": "user", "content": f"Switch {verb} the {device.lower()}"})
        messages.append({"role": "assistant", "tool_calls": [call]})
    return {
        "messages": [*messages, {"role": "user", "content": f"Turn on the {room.lower()} light"}],
        "prefix_messages": len(messages),
        "tools": [
            {"type": "function", "function": {"name": name, "parameters": TARGET}}
            for name in ("turn_on", "turn_off")
        ],
        "call_format": "compact",
        "max_tokens": 16,
    }


async def _chat(session: aiohttp.ClientSession, body: object) -> tuple[float, dict[str, Any]]:
    started = time.perf_counter()
    async with session.post("/v1/chat/completions", json=body) as response:
        usage = (await response.json())["usage"]
    return time.perf_counter() - started, usage


def _row(title: str, seconds: float, note: str) -> None:
    print(f"  {title:<38}{seconds:7.2f} s  {note}".rstrip(), flush=True)
