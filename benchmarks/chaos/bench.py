"""The running sidecar that is mistreated."""

import asyncio
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import aiohttp
import psutil

from .traffic import Traffic

FAULTS = {"kill": signal.SIGKILL, "abort": signal.SIGABRT, "freeze": signal.SIGSTOP}
# With fewer, the sidecar would rightly take the faults for a crash loop and back off.
ANSWERS_BETWEEN_FAULTS = 3
MAPPED = {"llm": "/models/llm-", "stt": "/models/stt-", "tts": "/piper/"}
POLL_SECONDS = 0.05
DEADLINE_SECONDS = 300

Status = dict[str, Any]


class Bench:
    """A running sidecar, seen from outside."""

    def __init__(self, session: aiohttp.ClientSession, pid: int) -> None:
        self.session = session
        self.process = psutil.Process(pid)
        self.traffic = Traffic(session)
        self.victims: list[psutil.Process] = []

    async def status(self) -> Status:
        """Return /api/status."""
        async with self.session.get("/api/status", raise_for_status=True) as response:
            return dict(await response.json())

    async def until(self, condition: Callable[[Status], bool]) -> float:
        """Wait for a status, and return the last time at which it was not there yet."""
        before = time.monotonic()
        async with asyncio.timeout(DEADLINE_SECONDS):
            while True:
                asked = time.monotonic()
                if condition(await self.status()):
                    return before
                before = asked
                await asyncio.sleep(POLL_SECONDS)

    def strike(self, role: str, fault: str) -> psutil.Process | None:
        """Signal a role's worker, which is known by the files that it has mapped."""
        for worker in self.process.children():
            with suppress(psutil.NoSuchProcess, OSError):
                if MAPPED[role] in Path(f"/proc/{worker.pid}/maps").read_text():
                    worker.send_signal(FAULTS[fault])
                    self.victims.append(worker)
                    return worker
        return None

    def holdings(self) -> dict[str, int]:
        """Count the sidecar's processes and descriptors, less its clients' connections."""
        return {
            "processes": len(self.process.children(recursive=True)),
            "descriptors": self.process.num_fds() - self._clients(),
        }

    def _clients(self) -> int:
        return sum(
            each.status == psutil.CONN_ESTABLISHED for each in self.process.net_connections()
        )


def is_warm(status: Status) -> bool:
    """Return whether every model is ready and the prefix is cached."""
    return bool(status["ready"] and status["cache"]["warm"])
