"""Makes it another time for all of this process."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime, timedelta

import time_machine
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util
from homeassistant.util.async_ import get_scheduled_timer_handles

_STEPS = 10  # So that what one timer sets off can be due within the same time.


@contextmanager
def pretending(moment: datetime | None) -> Iterator[None]:
    """Let the clock run on from a moment. Its offset, if any, becomes the local time zone."""
    if moment is None:
        yield
        return
    usual = dt_util.get_default_time_zone()
    dt_util.set_default_time_zone(moment.tzinfo or usual)
    try:
        with time_machine.travel(dt_util.as_local(moment).timestamp()):
            yield
    finally:
        dt_util.set_default_time_zone(usual)


async def passing(hass: HomeAssistant, seconds: float, clock: ExitStack) -> None:
    """Let time pass at once, and all happen that is due. It stays later until `clock` ends."""
    # The loop's timers are brought forward, since its own clock must never run back.
    for _ in range(_STEPS if seconds else 0):
        clock.enter_context(pretending(dt_util.now() + timedelta(seconds=seconds / _STEPS)))
        for handle in get_scheduled_timer_handles(hass.loop):
            handle._when -= seconds / _STEPS  # type: ignore[attr-defined]
        await asyncio.sleep(0.002)
        await hass.async_block_till_done()
