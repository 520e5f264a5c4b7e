"""Prints the pauses that the sidecar finds in each file of 16 kHz PCM. For its own interpreter.

A pause is the byte at which recognition begins, and the seconds at which it starts and stops.
"""

import asyncio
import json
import sys
from pathlib import Path

from ovassist.speech.activity import FRAME_BYTES, FRAME_SECONDS, Activity


async def pauses_in(pcm: bytes) -> list[tuple[int, float, float]]:
    """Follow a recording frame by frame, as a stream is followed."""
    activity = Activity()
    first: dict[int, int] = {}
    last: dict[int, int] = {}
    for end in range(FRAME_BYTES, len(pcm) + 1, FRAME_BYTES):
        await activity.follow(pcm[:end])
        if (pause := activity.pause) is not None:
            first.setdefault(pause, end)
            last[pause] = activity.frames
    return [(first[pause], pause * FRAME_SECONDS, last[pause] * FRAME_SECONDS) for pause in first]


print(json.dumps([asyncio.run(pauses_in(Path(name).read_bytes())) for name in sys.argv[1:]]))
