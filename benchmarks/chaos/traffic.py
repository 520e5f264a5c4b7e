"""Clients that keep asking questions whose answers can be checked."""

import asyncio
import itertools
import json
import time
from collections import Counter
from typing import Any

import aiohttp

HANG_SECONDS = 60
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


def _question(country: str) -> dict[str, str]:
    return {"role": "user", "content": f"What is the capital of {country}?"}


PREFIX = [{"role": "system", "content": "Name the capital city, and nothing else."}] + [
    message
    for country, city in EXAMPLES.items()
    for message in (_question(country), {"role": "assistant", "content": f"{city}."})
]


class Traffic:
    """Counts how requests end: right, clean error, wrong, unclean error or hung."""

    def __init__(self, session: aiohttp.ClientSession) -> None:
        self.outcomes: Counter[str] = Counter()
        self.right_at: list[float] = []
        self.running = True
        self._session = session

    async def ask_until_stopped(self, *, stream: bool) -> None:
        """Send one request after another."""
        for country, city in itertools.cycle(QUESTIONS.items()):
            if not self.running:
                return
            try:
                async with asyncio.timeout(HANG_SECONDS):
                    text, error = await self._ask(country, stream)
            except TimeoutError:
                outcome = "hung"
            except (aiohttp.ClientError, ValueError, LookupError):
                outcome = "unclean error"
            else:
                outcome = _judge(text, error, city)
            self.outcomes[outcome] += 1
            if outcome == "right":
                self.right_at.append(time.monotonic())
            else:
                await asyncio.sleep(PAUSE_AFTER_ERROR)

    async def _ask(self, country: str, stream: bool) -> tuple[str, dict[str, Any] | None]:
        messages = [*PREFIX, _question(country)]
        body = {"model": "any", "messages": messages, "max_tokens": 8, "stream": stream}
        async with self._session.post("/v1/chat/completions", json=body) as response:
            if not response.ok:
                return "", (await response.json())["error"]
            if not stream:
                return (await response.json())["choices"][0]["message"]["content"], None
            text = ""
            async for line in response.content:
                if (data := line.removeprefix(b"data:").strip()) == b"[DONE]":
                    return text, None
                if data:
                    event = json.loads(data)
                    if "error" in event:
                        return text, event["error"]
                    text += event["choices"][0]["delta"].get("content") or ""
        raise ValueError("The stream ended in silence")


def _judge(text: str, error: dict[str, Any] | None, city: str) -> str:
    if error is None:
        return "right" if text.strip(" .") == city else "wrong"
    if not f"{city}.".startswith(text):
        return "wrong"
    return "clean error" if error.get("code") in CLEAN_CODES else "unclean error"
