"""Faults of all three workers at once, among uploads, tool calls and changes of model."""

import asyncio
import random
import signal
from collections import Counter
from collections.abc import Callable
from functools import partial

from .bench import ANSWERS_BETWEEN_FAULTS, DEADLINE_SECONDS, FAULTS, POLL_SECONDS, Bench, is_warm

ROLES = ("llm", "stt", "tts")
# Each role has two copies of its model, and one that cannot load.
COPIES = ("a", "b", "broken")
CHANGE_SHARE = 0.1
REPORT_EVERY = 25


async def run(bench: Bench, count: int, seed: int) -> dict[str, bool]:
    """Print what was done, and return each promise with whether it held."""
    chance, traffic = random.Random(seed), bench.traffic
    faults: Counter[str] = Counter()
    changes: Counter[str] = Counter()
    ending = asyncio.Event()

    async def change(role: str) -> None:
        copy = chance.choice(COPIES)
        body = {"model": f"{role}-{copy}"}
        await bench.session.put(f"/api/models/{role}", json=body, raise_for_status=True)
        changes[copy] += 1

    async def mistreat(role: str) -> None:
        answers = traffic.right_at[role]
        while True:
            wanted = len(answers) + ANSWERS_BETWEEN_FAULTS
            await _until(lambda wanted=wanted: len(answers) >= wanted)
            await asyncio.sleep(chance.uniform(0, 0.2))
            if faults.total() >= count or ending.is_set():
                return
            # A change may come just before the fault, in the recovery, or on top of another.
            if chance.random() < CHANGE_SHARE / 2:
                await change(role)
            if not (victim := bench.strike(role, fault := chance.choice(list(FAULTS)))):
                continue
            faults[f"{role} {fault}"] += 1
            if faults.total() % REPORT_EVERY == 0:
                print(f"{faults.total()} faults, {changes.total()} changes: {traffic}", flush=True)
            if chance.random() < CHANGE_SHARE / 2:
                for _ in range(chance.randint(1, 3)):
                    await asyncio.sleep(chance.uniform(0, 1))
                    await change(role)
            await _until(lambda victim=victim: not victim.is_running())

    # SIGUSR1 ends a long run early, with its report.
    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, ending.set)
    traffic.running = True
    async with asyncio.TaskGroup() as clients:
        for stream in (False, True):
            clients.create_task(traffic.repeat("llm", partial(traffic.ask, stream=stream), 0.2))
        clients.create_task(traffic.repeat("llm", traffic.command, 10))
        clients.create_task(traffic.repeat("stt", traffic.upload))
        clients.create_task(traffic.repeat("tts", traffic.speak, 0.1))
        await asyncio.gather(*map(mistreat, ROLES))
        traffic.running = False

    await bench.until(
        lambda status: (
            is_warm(status) and all(c["state"] != "running" for c in status["changes"].values())
        )
    )
    print(f"Faults: {dict(sorted(faults.items()))}\nChanges: {dict(changes)}")
    models = (await bench.status())["models"].values()
    return {"Each role ended with a sound model": all("broken" not in m["name"] for m in models)}


async def _until(condition: Callable[[], bool]) -> None:
    async with asyncio.timeout(DEADLINE_SECONDS):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(POLL_SECONDS)
