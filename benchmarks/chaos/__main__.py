"""Run with `scripts/bench chaos`. Exits with 1 if a promise is broken."""

import argparse
import asyncio
import random
import signal
import sys
import time
from bisect import bisect
from collections.abc import Callable
from dataclasses import dataclass
from statistics import median
from typing import Any

import aiohttp
import psutil

from devkit.models import model_path
from devkit.sidecar import running_sidecar

from .traffic import PREFIX, Traffic

FAULTS = {"kill": signal.SIGKILL, "abort": signal.SIGABRT, "freeze": signal.SIGSTOP}
PLANNED_RESTARTS = 3
# With fewer, the sidecar would rightly take the faults for a crash loop and back off.
ANSWERS_BETWEEN_FAULTS = 3
MAX_RATIO = 1.5
POLL_SECONDS = 0.05
PATIENCE_SECONDS = 300

Status = dict[str, Any]


@dataclass(frozen=True)
class Outage:
    """The seconds from a fault to its detection, and from there to the next right answer."""

    fault: str
    detection: float
    recovery: float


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
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                asked = time.monotonic()
                if condition(await self.status()):
                    return before
                before = asked
                await asyncio.sleep(POLL_SECONDS)

    async def load_and_warm_up(self) -> float:
        """Time a planned restart of the idle model, until its prefix is warm."""
        started = time.monotonic()
        await self.session.post("/api/models/llm/restart", raise_for_status=True)
        await self.until(lambda status: not status["ready"])
        return await self.until(_is_warm) - started

    async def strike(self, fault: str) -> Outage:
        """Signal the worker, and wait until the sidecar answers again."""
        [worker] = self.process.children()
        self.victims.append(worker)
        struck = time.monotonic()
        worker.send_signal(FAULTS[fault])
        detected = await self.until(lambda status: not status["ready"])
        answers = self.traffic.right_at
        # An answer of the old worker may arrive just after the fault is detected.
        known = bisect(answers, await self.until(lambda status: status["ready"]))
        await self.until(lambda _: len(answers) >= known + ANSWERS_BETWEEN_FAULTS)
        return Outage(fault, detected - struck, answers[known] - detected)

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


def _is_warm(status: Status) -> bool:
    return bool(status["ready"] and status["cache"]["warm"])


async def run(bench: Bench, count: int) -> dict[str, bool]:
    """Print the figures, and return each promise with whether it held."""
    await bench.session.put("/api/prefixes/chaos", json={"messages": PREFIX}, raise_for_status=True)
    await bench.until(_is_warm)
    usual = median([await bench.load_and_warm_up() for _ in range(PLANNED_RESTARTS)])
    before, memory = bench.holdings(), bench.process.memory_info().rss

    chance, outages = random.Random(0), []
    async with asyncio.TaskGroup() as clients:
        for stream in (False, True):
            clients.create_task(bench.traffic.ask_until_stopped(stream=stream))
        for number in range(count):
            await asyncio.sleep(chance.uniform(0, 0.2))
            outages.append(await bench.strike(list(FAULTS)[number % len(FAULTS)]))
        bench.traffic.running = False

    after, outcomes = bench.holdings(), bench.traffic.outcomes
    model = (await bench.status())["models"]["llm"]
    print(f"Load and warm-up: {usual:.2f} s")
    for fault in dict.fromkeys(outage.fault for outage in outages):
        these = [outage for outage in outages if outage.fault == fault]
        ratios = [outage.recovery / usual for outage in these]
        print(
            f"{fault}: {len(these)} times, detected in {median(o.detection for o in these):.2f} s, "
            f"next right answer after {median(ratios):.2f} times that (worst {max(ratios):.2f})"
        )
    print(f"Requests: {dict(outcomes)}")
    print(f"Before: {before}, {memory / 1e6:.0f} MB")
    print(f"After: {after}, {bench.process.memory_info().rss / 1e6:.0f} MB")
    return {
        "Every request got a right answer or a clean error": set(outcomes)
        <= {"right", "clean error"},
        "No process or descriptor leaked": after == before
        and not any(victim.is_running() for victim in bench.victims),
        "Each fault cost one restart and no setting": not model["fallback"]
        and model["restarts"] == PLANNED_RESTARTS + count,
        f"Service was always back within {MAX_RATIO} times the load and warm-up": all(
            outage.recovery <= MAX_RATIO * usual for outage in outages
        ),
    }


async def main() -> int:
    """Start a sidecar, mistreat its worker, and say what held."""
    parser = argparse.ArgumentParser(prog="scripts/bench chaos", description=__doc__)
    parser.add_argument("--faults", type=int, default=100)
    parser.add_argument("--model", default="smollm2-135m")
    parser.add_argument("--device", default="CPU")
    args = parser.parse_args()
    with running_sidecar(model_path(args.model), options=[f"--device={args.device}"]) as sidecar:
        headers = {"Authorization": f"Bearer {sidecar.token}"}
        async with aiohttp.ClientSession(sidecar.url, headers=headers) as session:
            bench = Bench(session, sidecar.process.pid)
            promises = await run(bench, args.faults)
        promises["The sidecar never exited"] = sidecar.process.poll() is None
    for promise, held in promises.items():
        print(f"{'ok' if held else 'FAILED':6} {promise}")
    return int(not all(promises.values()))


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
