"""The agent's requests again, under other settings."""

import asyncio
import shlex
import time
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from statistics import median
from typing import Any

from devkit.sidecar import RunningSidecar, running_sidecar

from .rig import REST_SECONDS, Rig

COMMANDS = 7
UNHURRIED = {"stream": False, "max_wait": None, "session": None}

type Body = dict[str, Any]


async def tuning(rig: Rig, model: Path, variants: Sequence[str]) -> None:
    """Print what a grammar costs, and how a second sidecar does with each set of options."""
    async with rig.agent() as agent:
        # From a phone, so that no room's tail is cached on one side only.
        turns = [await agent.say(sentence, None) for sentence in islice(rig.commands, COMMANDS + 1)]
        bodies = [turn.rounds[0].body | UNHURRIED for turn in turns]

        def compare(title: str, other: RunningSidecar, **fields: object) -> None:
            pairs = [(_time(rig.sidecar, body), _time(other, body | fields)) for body in bodies]
            # The other's first request is cold.
            usual, varied = map(median, zip(*pairs[1:], strict=True))
            print(f"{title}: {varied:.2f} s against {usual:.2f} s, ratio {varied / usual:.2f}")

        def compare_all() -> None:
            compare("A grammar on every call", rig.sidecar, tool_choice="required")
            for options in variants:
                with running_sidecar(model, options=shlex.split(options)) as other:
                    compare(options, other)

        await asyncio.to_thread(compare_all)


def _time(sidecar: RunningSidecar, body: Body) -> float:
    time.sleep(REST_SECONDS)
    began = time.perf_counter()
    sidecar.request("POST", "/v1/chat/completions", body)
    return time.perf_counter() - began
