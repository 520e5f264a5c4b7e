"""Lets a client hear of each pause in a stream, and say how long that one may last.

The client knows whether the words are a whole command. The stream is ended here, by the audio's
own clock, so that speech which has resumed is never cut off by a verdict on what came before it.
"""

import math
from collections.abc import Awaitable, Callable

from .activity import FRAME_SECONDS

_FRAME_MS = round(FRAME_SECONDS * 1000)


class Pauses:
    """The pauses of one stream, each named by the millisecond at which it began."""

    def __init__(self, send: Callable[[int, str], Awaitable[None]]) -> None:
        self._send = send
        self._latest: int | None = None
        self._wait = math.inf

    async def report(self, frame: int, text: str) -> None:
        """Tell the client all the words up to the pause that began at a frame."""
        self._latest, self._wait = frame * _FRAME_MS, math.inf
        await self._send(self._latest, text)

    def limit(self, pause: int, wait: float) -> None:
        """Let a pause end the stream once it has lasted `wait` seconds, unless it is past."""
        if pause == self._latest:
            self._wait = wait

    def is_over(self, frame: int, now: int) -> bool:
        """Return whether the pause that began at a frame has outlasted its limit."""
        return frame * _FRAME_MS == self._latest and (now - frame) * FRAME_SECONDS >= self._wait
