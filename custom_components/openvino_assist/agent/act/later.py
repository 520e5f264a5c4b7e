"""All that must happen later: delayed commands, and the ends of what runs for a while.

Home Assistant's own timers hand a sentence to the built-in agent when they end, past the guard.
A job holds the checked action instead, works from any device, and is stored.
"""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.core import CALLBACK_TYPE, Context, HassJob, HomeAssistant, callback
from homeassistant.helpers.event import async_track_point_in_utc_time
from homeassistant.helpers.singleton import singleton
from homeassistant.helpers.start import async_at_started
from homeassistant.helpers.storage import Store
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.ulid import ulid_now

from ...const import DOMAIN, LOGGER
from ..plan import Action
from .services import Caller, async_perform

RETRY = timedelta(seconds=30)
# How late a command may still run, after Home Assistant was down at its time.
GRACE = timedelta(minutes=5)

_KEY: HassKey["Schedule"] = HassKey(f"{DOMAIN}.schedule")
_GIVE_UP = timedelta(days=1)


@dataclass(frozen=True)
class Job:
    """An action that waits for its time."""

    due: datetime
    action: Action
    caller: Caller
    opens: bool = False
    is_closing: bool = False  # It ends something that runs now, so it is never just dropped.
    closing: Action | None = None  # What is to end this action, `duration` seconds after it.
    duration: int = 0
    id: str = field(default_factory=ulid_now)


class Schedule:
    """The jobs of all agents. They outlive a reload and a restart."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._store = Store[list[dict[str, Any]]](hass, 1, _KEY, atomic_writes=True)
        self._timers: dict[str, CALLBACK_TYPE] = {}
        self.jobs: dict[str, Job] = {}

    async def async_load(self) -> None:
        """Take up the stored jobs, once the devices are there."""
        stored = [_read(job) for job in await self._store.async_load() or ()]
        self.jobs = {job.id: job for job in stored}

        async def resume(_: HomeAssistant) -> None:
            now = dt_util.utcnow()
            for job in stored:
                if job.due > now or job.is_closing or (not job.opens and now - job.due < GRACE):
                    self._arm(job, now if job.is_closing else job.due)
                elif self.jobs.pop(job.id, None):
                    LOGGER.warning(
                        "%s was due at %s, and is not run late", job.action.name, job.due
                    )
                    await self._save()

        async_at_started(self._hass, resume)
        self._hass.async_add_shutdown_job(HassJob(self._close_all))
        self._hass.bus.async_listen_once(EVENT_HOMEASSISTANT_STOP, self._disarm)

    async def async_add(self, jobs: Iterable[Job]) -> None:
        """Add jobs, and return when they are on disk."""
        for job in jobs:
            self.jobs[job.id] = job
            self._arm(job, job.due)
        await self._save()

    async def async_call_off(self, wanted: Callable[[Job], bool]) -> int:
        """Drop some jobs, running the closing ones now, and return their number."""
        jobs = list(filter(wanted, self.jobs.values()))
        for job in jobs:
            self._timers.pop(job.id, lambda: None)()
            if not job.is_closing:
                del self.jobs[job.id]
        await asyncio.gather(*(self._run(job) for job in jobs if job.is_closing))
        if jobs:
            await self._save()
        return len(jobs)

    async def _close_all(self) -> None:
        """Leave nothing running: Home Assistant may not be back in time."""
        await self.async_call_off(lambda job: job.is_closing)

    @callback
    def _disarm(self, *_: object) -> None:
        while self._timers:
            self._timers.popitem()[1]()

    @callback
    def _arm(self, job: Job, when: datetime) -> None:
        run = partial(self._run, job)
        self._timers[job.id] = async_track_point_in_utc_time(self._hass, run, when)

    async def _run(self, job: Job, _: datetime | None = None) -> None:
        self._timers.pop(job.id, None)
        if job.id not in self.jobs:
            return
        if not job.is_closing:
            del self.jobs[job.id]
            await self.async_add(closing_of(job))
        context = Context(user_id=job.caller.user_id)
        try:
            await async_perform(
                self._hass, job.action, job.caller, context, hidden_too=job.is_closing
            )
        except Exception as err:  # A service is any integration's code.
            LOGGER.warning("%s failed for %s: %s", job.action.name, job.action.entity_id, err)
            if job.is_closing and dt_util.utcnow() - job.due < _GIVE_UP:
                self._arm(job, dt_util.utcnow() + RETRY)
                return
        if self.jobs.pop(job.id, None):
            await self._save()

    async def _save(self) -> None:
        await self._store.async_save([asdict(job) for job in self.jobs.values()])


def closing_of(job: Job) -> list[Job]:
    """Return the job that ends one which starts now, if it has one."""
    if job.closing is None:
        return []
    due = dt_util.utcnow() + timedelta(seconds=job.duration)
    return [replace(job, due=due, action=job.closing, closing=None, opens=False, is_closing=True)]


@singleton(_KEY, async_=True)
async def async_get_schedule(hass: HomeAssistant) -> Schedule:
    """Return the schedule."""
    schedule = Schedule(hass)
    await schedule.async_load()
    return schedule


def _read(stored: dict[str, Any]) -> Job:
    parts = {
        "due": datetime.fromisoformat(str(stored["due"])),
        "action": Action(**stored["action"]),
        "caller": Caller(**stored["caller"]),
        "closing": stored["closing"] and Action(**stored["closing"]),
    }
    return Job(**stored | parts)
