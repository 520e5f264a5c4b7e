"""Faults of the language model alone, with each recovery timed."""

import asyncio
import random
import time
from bisect import bisect
from dataclasses import dataclass
from functools import partial
from statistics import median

from .bench import ANSWERS_BETWEEN_FAULTS, FAULTS, Bench, is_warm

PLANNED_RESTARTS = 3
MAX_RATIO = 1.5


@dataclass(frozen=True)
class Outage:
    """The seconds from a fault to its detection, and from there to the next right answer."""

    fault: str
    detection: float
    recovery: float


async def run(bench: Bench, count: int) -> dict[str, bool]:
    """Print the figures, and return each promise with whether it held."""
    usual = median([await _load_and_warm_up(bench) for _ in range(PLANNED_RESTARTS)])
    chance, outages, traffic = random.Random(0), [], bench.traffic
    async with asyncio.TaskGroup() as clients:
        for stream in (False, True):
            clients.create_task(traffic.repeat("llm", partial(traffic.ask, stream=stream)))
        for number in range(count):
            await asyncio.sleep(chance.uniform(0, 0.2))
            outages.append(await _outage(bench, list(FAULTS)[number % len(FAULTS)]))
        traffic.running = False

    model = (await bench.status())["models"]["llm"]
    print(f"Load and warm-up: {usual:.2f} s")
    for fault in dict.fromkeys(outage.fault for outage in outages):
        these = [outage for outage in outages if outage.fault == fault]
        ratios = [outage.recovery / usual for outage in these]
        print(
            f"{fault}: {len(these)} times, detected in {median(o.detection for o in these):.2f} s, "
            f"next right answer after {median(ratios):.2f} times that (worst {max(ratios):.2f})"
        )
    return {
        "Each fault cost one restart and no setting": not model["fallback"]
        and model["restarts"] == PLANNED_RESTARTS + count,
        f"Service was always back within {MAX_RATIO} times the load and warm-up": all(
            outage.recovery <= MAX_RATIO * usual for outage in outages
        ),
    }


async def _load_and_warm_up(bench: Bench) -> float:
    """Time a planned restart of the idle model, until its prefix is warm."""
    started = time.monotonic()
    await bench.session.post("/api/models/llm/restart", raise_for_status=True)
    await bench.until(lambda status: not status["ready"])
    return await bench.until(is_warm) - started


async def _outage(bench: Bench, fault: str) -> Outage:
    """Signal the worker, and wait until the sidecar answers again."""
    struck = time.monotonic()
    assert bench.strike("llm", fault)
    detected = await bench.until(lambda status: not status["ready"])
    answers = bench.traffic.right_at["llm"]
    # An answer of the old worker may arrive just after the fault is detected.
    known = bisect(answers, await bench.until(lambda status: status["ready"]))
    await bench.until(lambda _: len(answers) >= known + ANSWERS_BETWEEN_FAULTS)
    return Outage(fault, detected - struck, answers[known] - detected)
