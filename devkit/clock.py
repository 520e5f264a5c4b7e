"""Makes it another time for all of this process."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

import time_machine
from homeassistant.util import dt as dt_util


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
