"""Speed and memory over hundreds of commands, and the cost of standing by."""

import asyncio
from itertools import islice

import psutil

from devkit.sidecar import RunningSidecar

from .rig import Rig, Turn, seconds, summary
from .sentences import commands

PROMPTS = 300
COMPARED = 30
FILLER_WORDS = 1000
IDLE_SECONDS = 30


async def endurance(rig: Rig) -> None:
    """Fill the pool, then say 300 commands, of which the last 30 are the first 30 elsewhere."""
    async with rig.agent() as agent:
        await _fill_pool(rig)
        full = resident(rig.sidecar)
        sentences = list(islice(commands(agent.home.inventory), PROMPTS - COMPARED))
        # The other parts use the plainest wordings, and may have left them in the cache.
        sentences.reverse()
        turns: list[Turn] = [await agent.say(sentence) for sentence in sentences]
        turns += [await agent.say(sentence, "office") for sentence in sentences[:COMPARED]]
        first, last = turns[:COMPARED], turns[-COMPARED:]
        print(f"All {len(turns)} {summary(turns)}")
        print(f"First {COMPARED}{summary(first)}")
        print(f"Last {COMPARED} {summary(last)}  ratio {seconds(last) / seconds(first):.2f}")
        after = resident(rig.sidecar)
        print(
            f"Resident, all processes: {full / 1e9:.2f} GB with a full pool, "
            f"{after / 1e9:.2f} GB afterwards ({after / full - 1:+.1%})"
        )
        busy = _cpu_seconds(rig)
        await asyncio.sleep(IDLE_SECONDS)
        share = (_cpu_seconds(rig) - busy) / IDLE_SECONDS
        print(f"Idle, with Home Assistant connected: {share:.2%} of a core")


async def _fill_pool(rig: Rig) -> None:
    """Compute as many unrelated tokens as the pool has room for beside the home."""
    cache = (await rig.client.request("GET", "/api/status"))["cache"]
    missing = cache["pool_tokens"] - sum(prefix["tokens"] for prefix in cache["prefixes"])
    while missing > 0:
        message = {"role": "user", "content": f"{missing}{' and' * min(missing, FILLER_WORDS)}"}
        body = {"messages": [message], "max_tokens": 1}
        reply = await asyncio.to_thread(rig.sidecar.request, "POST", "/v1/chat/completions", body)
        missing -= reply["usage"]["prompt_tokens"]


def _processes(sidecar: RunningSidecar) -> list[psutil.Process]:
    server = psutil.Process(sidecar.process.pid)
    return [server, *server.children(recursive=True)]


def resident(sidecar: RunningSidecar) -> int:
    """Return the bytes that all of a sidecar's processes hold; what they share counts for each."""
    return sum(process.memory_info().rss for process in _processes(sidecar))


def proportional(sidecar: RunningSidecar) -> int:
    """Return those bytes with each shared page parted among the processes that map it."""
    return sum(process.memory_full_info().pss for process in _processes(sidecar))


def _cpu_seconds(rig: Rig) -> float:
    return float(sum(sum(process.cpu_times()[:2]) for process in _processes(rig.sidecar)))
