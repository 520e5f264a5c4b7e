"""A whole turn in Home Assistant beside bare GenAI on the same tokens."""

import asyncio
import json
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from statistics import median

from devkit.models import OVASSIST

from .rig import REST_SECONDS, Rig, seconds

COMMANDS = 9
BARE = ("Bare GenAI", "Bare GenAI, given the forced tokens")


async def overhead(rig: Rig, model: Path) -> None:
    """Print both times, taken in turns."""
    bare = await asyncio.create_subprocess_exec(
        *(OVASSIST.with_name("python"), "-P", Path(__file__).with_name("bare.py"), model),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
    )
    assert bare.stdin and bare.stdout
    ours, theirs = [], []
    try:
        async with rig.agent() as agent:
            await bare.stdout.readline()
            for sentence in islice(rig.commands, COMMANDS + 1):
                ours.append(turn := await agent.say(sentence))
                await asyncio.sleep(REST_SECONDS)
                bare.stdin.write(json.dumps(list(map(asdict, turn.rounds))).encode() + b"\n")
                theirs.append([*map(float, (await bare.stdout.readline()).split())])
    finally:
        await bare.communicate(b"")
    # Bare GenAI's first decoding steps are slow.
    whole = seconds(ours[1:])
    print(f"{'Whole turn':40}{whole:5.2f} s")
    for title, times in zip(BARE, zip(*theirs[1:], strict=True), strict=True):
        print(f"{title:40}{median(times):5.2f} s  ratio {whole / median(times):.2f}")
