"""The kinds of turn that a user meets, beside the peer's."""

from collections import defaultdict
from contextlib import AsyncExitStack
from dataclasses import replace

from devkit.core import wait_until_warm

from .peer import Peer, add_peer_agent
from .rig import Rig, Turn, seconds, summary
from .sentences import Sentence

WARM = "Warm command"
COMMANDS = 7
CONVERSATIONS = 3
REPEATS = 3
RESTARTS = 5


async def turns(rig: Rig, peer_url: str | None, *, cold: bool) -> float | None:
    """Print each kind of turn, and return the time of the peer's warm command."""
    ours: dict[str, list[Turn]] = defaultdict(list)
    theirs: dict[str, list[Turn]] = defaultdict(list)
    async with rig.agent() as agent, AsyncExitStack() as stack:
        peer = None
        if peer_url:
            relay = Peer(peer_url)
            url = await stack.enter_async_context(relay.listening())
            peer = replace(agent, entity_id=await add_peer_agent(agent.hass, url), relay=relay)

        async def both(kind: str, sentence: Sentence, room: str, *, with_peer: bool = True) -> None:
            for who, results in ((agent, ours), (peer if with_peer else None, theirs)):
                if who:
                    after = results[WARM][-1] if kind == "Follow-up" else None
                    results[kind].append(await who.say(sentence, room, after))

        await both("First command", next(rig.commands), "kitchen")
        for number in range(COMMANDS):
            await both(WARM, command := next(rig.commands), "kitchen")
            if number < CONVERSATIONS:
                await both("Follow-up", command.follow_up(), "kitchen")
                await both("Question", command.question(), "kitchen")
        await both("First from another room", next(rig.commands), "office", with_peer=cold)

    for kind, taken in ours.items():
        print(f"{kind:26}ours{summary(taken)}")
        if kind in theirs:
            ratio = seconds(theirs[kind]) / seconds(taken)
            print(f"{'':26}peer{summary(theirs[kind])}  {ratio:.1f} times ours")
    if theirs:
        print("The peer's replies were held to the length of right ones, and replaced by them.")
    return seconds(theirs[WARM]) if theirs else None


async def restarts(rig: Rig) -> None:
    """Print the first command after each kind of restart, beside the warm ones that follow it."""
    firsts: dict[str, list[Turn]] = defaultdict(list)
    warm: dict[str, list[Turn]] = defaultdict(list)

    async def measure(kind: str, room: str | None) -> None:
        await wait_until_warm(agent.hass)
        # The same words each time, since a longer name takes longer.
        sentence = next(rig.commands)
        firsts[kind].append(await agent.say(sentence, room))
        warm[kind] += [await agent.say(sentence, room) for _ in range(REPEATS)]

    for _ in range(RESTARTS):
        async with rig.agent() as agent:
            await measure("Home Assistant, from a phone", None)
            await rig.client.request("POST", "/api/models/llm/restart")
            await measure("Worker, from the kitchen", "kitchen")
            await rig.restart()
            await measure("Sidecar, from the office", "office")
    for kind, first in firsts.items():
        print(f"{kind:30}first{summary(first)}  ratio {seconds(first) / seconds(warm[kind]):.2f}")
        print(f"{'':30}warm {summary(warm[kind])}")
