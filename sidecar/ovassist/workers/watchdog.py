"""Tells a hang from slow, honest work."""

from typing import NamedTuple

import psutil

WAITING_TO_WORK = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)


class HangLimits(NamedTuple):
    """How many seconds a worker may report no progress."""

    idle: float
    """While it uses no processor time either."""

    working: float
    """While it does: a hung driver may spin."""

    @property
    def interval(self) -> float:
        """How often to look."""
        return min(0.5, self.idle / 4)


class Watchdog:
    """Counts looks, not the clock, so that a suspended machine wakes up to no false alarm."""

    def __init__(self, pid: int, limits: HangLimits) -> None:
        self.limits = limits
        self._pid = pid
        self._used: float | None = None
        self._silent = self._idle = 0.0

    def feed(self) -> None:
        """Note progress."""
        self._silent = self._idle = 0.0

    def expired(self) -> bool:
        """Look once; call this every `limits.interval` seconds."""
        self._silent += self.limits.interval
        self._idle = 0.0 if self._is_working() else self._idle + self.limits.interval
        return self._idle >= self.limits.idle or self._silent >= self.limits.working

    def _is_working(self) -> bool:
        try:
            process = psutil.Process(self._pid)
            before, self._used = self._used, sum(process.cpu_times()[:2])
            # On a busy or swapping machine, any of its threads may be waiting for its turn.
            return self._used != before or any(
                psutil.Process(thread.id).status() in WAITING_TO_WORK
                for thread in process.threads()
            )
        except psutil.Error:
            return False
