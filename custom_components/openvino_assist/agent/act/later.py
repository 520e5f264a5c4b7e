"""All that must happen later: alarms, delayed commands, and the ends of what runs for a while.

Home Assistant's own timers hand a sentence to the built-in agent when they end, past the guard.
A job holds the checked action instead, works from any device, and is stored.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field, replace
from datetime import date, datetime, timedelta
from typing import Any

from homeassistant.components import persistent_notification
from homeassistant.const import EVENT_CORE_CONFIG_UPDATE, EVENT_HOMEASSISTANT_STOP
from homeassistant.core import CALLBACK_TYPE, Context, HassJob, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.event import async_track_point_in_utc_time
from homeassistant.helpers.singleton import singleton
from homeassistant.helpers.start import async_at_started
from homeassistant.helpers.storage import Store
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.ulid import ulid_now

from ...const import DOMAIN, LOGGER, NAME
from ...stores import async_load_items
from ..action import Action
from ..language import load_language
from ..rule import Rule
from .ringing import async_ring
from .services import Caller, async_perform

RETRY = timedelta(seconds=30)
# How late a command may still run, after Home Assistant was down at its time.
GRACE = timedelta(minutes=5)
MOST_JOBS = 200
SCHEDULE: HassKey["Schedule"] = HassKey(f"{DOMAIN}.schedule")
SIGNAL_CHANGED = f"{DOMAIN}_schedule_changed"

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
    rule: Rule | None = None  # Where it is due at a time on the clock.
    text: str = ""  # The person's own words for it.
    is_snoozed: bool = False

    @property
    def title(self) -> str:
        """Return what it is called in a list."""
        return f"⏹ {self.text}" if self.is_closing else self.text or self.action.name

    def end(self) -> "Job | None":
        """Return the job that ends this one if it starts now."""
        if self.closing is None:
            return None
        due = dt_util.utcnow() + timedelta(seconds=self.duration)
        return Job(due, self.closing, self.caller, is_closing=True, text=self.text)


class Schedule:
    """The jobs of all agents. They outlive a reload and a restart."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._store = Store[list[dict[str, Any]]](hass, 1, str(SCHEDULE), atomic_writes=True)
        self._timers: dict[str, CALLBACK_TYPE] = {}
        # A satellite refuses an announcement during another.
        self._speaking: dict[str | None, asyncio.Lock] = defaultdict(asyncio.Lock)
        self.jobs: dict[str, Job] = {}
        self.rung: dict[str | None, Job] = {}  # The last alarm or reminder of each device.

    async def async_load(self) -> None:
        """Take up the stored jobs, once the devices are there."""
        self.jobs = {job.id: job for job in await async_load_items(self._store, _read)}

        async def start(hass: HomeAssistant) -> None:
            hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, self._resume)
            await self._resume()

        async_at_started(self._hass, start)
        self._hass.async_add_shutdown_job(HassJob(self._close_all))
        self._hass.bus.async_listen_once(EVENT_HOMEASSISTANT_STOP, self._disarm)

    async def async_add(self, jobs: Iterable[Job]) -> None:
        """Add jobs, and return when they are on disk. A new end takes the place of an old one."""
        ends = {job.action.entity_id: job for job in self.jobs.values() if job.is_closing}
        for job in jobs:
            old = ends.get(job.action.entity_id)
            if job.is_closing and old and old.action == job.action:
                self._timers.pop(old.id, lambda: None)()
                self.jobs.pop(old.id, None)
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

    async def _resume(self, change: object = None) -> None:
        """Set each job's timer by the home's clock as it is now, and tell of missed ones."""
        now, missed = dt_util.utcnow(), []
        for job in list(self.jobs.values()):
            self._timers.pop(job.id, lambda: None)()
            if job.rule:
                job = self.jobs[job.id] = replace(job, due=job.rule.first(self._hass))
            if job.due > now or job.is_closing or (not job.opens and now - job.due < GRACE):
                # Only one that was left behind by a crash is closed at once.
                self._arm(job, now if job.is_closing and change is None else job.due)
            else:
                missed.append(self.jobs.pop(job.id))
        if missed:
            await self._pass_over(missed)

    async def _pass_over(self, missed: list[Job]) -> None:
        await self.async_add(filter(None, map(self._repeat_of, missed)))
        for job in missed:
            await self._tell_of(job)

    async def _tell_of(self, missed: Job) -> None:
        language = await self._hass.async_add_executor_job(load_language, missed.caller.language)
        time = f"{dt_util.as_local(missed.due):%Y-%m-%d %H:%M}"
        message = language.data["phrases"]["missed"].format(time=time, text=missed.title)
        persistent_notification.async_create(self._hass, message, NAME)

    async def _close_all(self) -> None:
        """Leave nothing running: Home Assistant may not be back in time."""
        await self.async_call_off(lambda job: job.is_closing)

    @callback
    def _disarm(self, *_: object) -> None:
        while self._timers:
            self._timers.popitem()[1]()

    @callback
    def _arm(self, job: Job, when: datetime) -> None:
        @callback
        def run(_: datetime) -> None:
            # Not in the background, where a shutdown would cut it off after it has left the store.
            self._hass.async_create_task(self._run(job), f"{DOMAIN} job")

        self._timers[job.id] = async_track_point_in_utc_time(self._hass, run, when)

    async def _run(self, job: Job) -> None:
        self._timers.pop(job.id, None)
        if job.id not in self.jobs:
            return
        if not job.is_closing:
            del self.jobs[job.id]
            is_late = dt_util.utcnow() - job.due >= GRACE  # The machine was suspended.
            if is_late if job.opens else job.action.weakens_a_panel(self._hass):
                await self._pass_over([job])
                return
            await self.async_add(filter(None, (job.end(), self._repeat_of(job))))
        context = Context(user_id=job.caller.user_id)
        try:
            if job.action.kind == "ring":
                self.rung[job.caller.device_id] = job
                async with self._speaking[job.caller.device_id]:
                    await async_ring(self._hass, job.action, job.caller, context)
                return
            await async_perform(
                self._hass, job.action, job.caller, context, hidden_too=job.is_closing
            )
        except Exception as err:  # A service is any integration's code.
            LOGGER.warning("%s failed for %s: %s", job.action.name, job.action.entity_id, err)
            if job.is_closing and dt_util.utcnow() - job.due < _GIVE_UP:
                self._arm(job, dt_util.utcnow() + RETRY)
                return
            await self._tell_of(job)
        if job.is_closing and self.jobs.pop(job.id, None) is not None:
            await self._save()

    def _repeat_of(self, job: Job) -> Job | None:
        if not job.rule or not job.rule.weekdays:
            return None
        rule = job.rule.after(self._hass, max(job.due, dt_util.utcnow()))
        return replace(job, due=rule.first(self._hass), rule=rule)

    async def _save(self) -> None:
        async_dispatcher_send(self._hass, SIGNAL_CHANGED)
        await self._store.async_save([asdict(job) for job in self.jobs.values()])


@singleton(SCHEDULE, async_=True)
async def async_get_schedule(hass: HomeAssistant) -> Schedule:
    """Return the schedule."""
    schedule = Schedule(hass)
    await schedule.async_load()
    return schedule


def _read(stored: dict[str, Any]) -> Job:
    if rule := stored["rule"]:
        date.fromisoformat(rule["day"])  # Raised later, it would keep all jobs from starting.
    parts: dict[str, Any] = {
        "due": datetime.fromisoformat(str(stored["due"])),
        "action": Action(**stored["action"]),
        "caller": Caller(**stored["caller"]),
        "closing": stored["closing"] and Action(**stored["closing"]),
        "rule": rule and Rule(**rule | {"weekdays": tuple(rule["weekdays"])}),
    }
    return Job(**stored | parts)
