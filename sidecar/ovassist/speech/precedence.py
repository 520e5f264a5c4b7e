"""Spoken commands go before long recordings, for the threads and for the model."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import TypeVar

_T = TypeVar("_T")

# Home Assistant ends a command after this long, so a stream that stays open is something else.
_COMMAND_WAIT = 15
_QUICK_STEPS = 2
_LONG_WORK = ThreadPoolExecutor(1, "long-audio")


async def stepwise(steps: Iterator[_T]) -> list[_T]:
    """Run short steps off the event loop, and stop between two of them when cancelled.

    Work of many steps shares one thread, which leaves the other threads and cores to commands.
    """
    loop, results = asyncio.get_running_loop(), list[_T]()

    def step() -> bool:
        for result in steps:
            results.append(result)
            return True
        return False

    while await loop.run_in_executor(None if len(results) < _QUICK_STEPS else _LONG_WORK, step):
        pass
    return results


class Precedence:
    """Lets one window of a long recording at the model at a time, and none during a command."""

    def __init__(self) -> None:
        self._commands = 0
        self._no_command = asyncio.Event()
        self._no_command.set()
        self._turn = asyncio.Lock()

    @contextmanager
    def command(self) -> Iterator[None]:
        """Hold back new windows, so that the one under way ends while the person speaks."""
        self._commands += 1
        self._no_command.clear()
        try:
            yield
        finally:
            self._commands -= 1
            if not self._commands:
                self._no_command.set()

    @asynccontextmanager
    async def window(self) -> AsyncIterator[None]:
        """Wait for the turn of one window."""
        async with self._turn:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._no_command.wait(), _COMMAND_WAIT)
            yield
