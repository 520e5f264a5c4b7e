"""Waiting for a sidecar that is still starting."""

import asyncio
import sys
from typing import Any

import aiohttp

from ..common.errors import Unavailable

POLL_SECONDS = 0.5


async def language_model(session: aiohttp.ClientSession) -> dict[str, Any]:
    """Return the sidecar's status once its language model is ready, and say what it waits for."""
    reported = None
    while True:
        async with session.get("/api/status") as response:
            status: dict[str, Any] = await response.json()
        match status["models"].get("llm"):
            case None:
                raise Unavailable("This sidecar has no language model. Start it with --llm.")
            case {"state": "ready"}:
                return status
            case {"state": "failed", "detail": detail, "last_fault": fault}:
                reason = detail or (fault or {}).get("message", "")
                raise Unavailable(f"The language model did not load. {reason}")
            case {"state": state} if state != reported:
                print(f"The language model is {state}...", file=sys.stderr)
                reported = state
        await asyncio.sleep(POLL_SECONDS)
