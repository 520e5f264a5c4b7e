"""All that must happen later: alarms, commands, standing wishes, and the ends of what runs.

Home Assistant's own timers hand a sentence to the built-in agent when they end, past the guard.
A job holds the checked actions instead, works from any device, and is stored.
"""

import asyncio
from collections import Counter, deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

import probatio
from homeassistant.const import EVENT_CORE_CONFIG_UPDATE, EVENT_HOMEASSISTANT_STOP
from homeassistant.core import (
    CALLBACK_TYPE,
    Context,
    Event,
    HassJob,
    HomeAssistant,
    State,
    callback,
)
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.event import (
    async_call_later,
    async_track_point_in_utc_time,
    async_track_time_interval,
)
from homeassistant.helpers.singleton import singleton
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from ...const import DOMAIN, LOGGER
from ..stored.store import ItemStore, NotStored
from .job import Job, read_job
from .rights import async_rights
from .ringing import async_tell
from .running import async_may_start, async_run
from .services import Failure, is_reachable
from .watching import async_watch

# How late a job may still run, after Home Assistant was down or the clock has jumped.
GRACE = timedelta(minutes=5)
MOST_JOBS = 200
SCHEDULE: HassKey["Schedule"] = HassKey(f"{DOMAIN}.schedule")
SIGNAL_CHANGED = f"{DOMAIN}_schedule_changed"

_VERSION = 2
# How often timers are held against the clock, and a failed end or write is tried again.
_TICK = timedelta(seconds=30)
_TRIES_UNTOLD, _MOST_TRIES = 3, timedelta(days=1) // _TICK


class Schedule:
    """The jobs of all agents. They outlive a reload and a restart."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._store = ItemStore(hass, str(SCHEDULE), _VERSION)
        self._lock = asyncio.Lock()
        self._waits: dict[str, CALLBACK_TYPE] = {}
        self._listeners: list[CALLBACK_TYPE] = []
        self._tries = Counter[str]()
        self._ending: set[str] = set()
        self._wished = deque[str](maxlen=MOST_JOBS)  # The contexts in which wishes have acted.
        self._is_saved, self._is_running = True, False
        self.jobs: dict[str, Job] = {}
        self.rung: dict[tuple[str | None, str], Job] = {}  # The last of each room and kind.

    async def async_load(self) -> None:
        """Take up the stored jobs, once the devices are there."""
        jobs = await self._store.async_load_items(partial(read_job, self._hass))
        self.jobs = {job.id: job for job in jobs}
        async_at_started(self._hass, partial(self._start, jobs))
        self._hass.async_add_shutdown_job(HassJob(self._shut_down))
        self._hass.bus.async_listen_once(EVENT_HOMEASSISTANT_STOP, self.async_stop)

    @callback
    def async_stop(self, *_: object) -> None:
        """Wait for nothing any more."""
        for stop in (*self._waits.values(), *self._listeners):
            stop()
        self._waits, self._listeners = {}, []

    async def async_change(self, add: Iterable[Job] = (), drop: Iterable[Job] = ()) -> None:
        """Store jobs in place of others and of their twins, or raise Failure and change nothing."""
        added, dropped = [job.pinned(self._hass) for job in add], {job.id for job in drop}
        async with self._lock:
            is_past = any(job.rule and job.due and job.due <= dt_util.utcnow() for job in added)
            if is_past or not dropped <= self.jobs.keys():
                raise Failure("too_late")
            twins = (o.id for o in self.jobs.values() for j in added if replace(j, id=o.id) == o)
            jobs = self._with(added, dropped.union(twins))
            if len(jobs) > max(MOST_JOBS, len(self.jobs)):
                raise Failure("schedule_full", count=MOST_JOBS)
            if not await self._save(jobs):
                raise Failure("not_stored")
            await self._adopt(jobs)

    async def async_call_off(self, wanted: Callable[[Job], bool]) -> int:
        """Drop some jobs, running the ends among them now. Return their number or raise Failure."""
        jobs = list(filter(wanted, self.jobs.values()))
        try:
            if waiting := [job for job in jobs if not job.is_closing]:
                await self.async_change(drop=waiting)
        finally:
            ended = await asyncio.gather(*(self._end(job.id) for job in jobs if job.is_closing))
        if not all(ended):
            raise Failure("not_ended")
        return len(jobs)

    async def async_abandon(self, wanted: Callable[[Job], bool]) -> None:
        """Call off jobs whose agent has gone, even if the disk does not take that now."""
        jobs = list(filter(wanted, self.jobs.values()))
        if waiting := [job.id for job in jobs if not job.is_closing]:
            async with self._lock:
                await self._note((), waiting)
        await asyncio.gather(*(self._end(job.id) for job in jobs if job.is_closing))

    async def async_take_over(self, end: Job) -> None:
        """Let the end of what has just started take the place of its earlier ends."""
        end = end.pinned(self._hass)
        async with self._lock:
            older = [job for job in self.jobs.values() if job.is_closing and job.id != end.id]
            rests = [rest for job in older if (rest := job.beside(end)) != job]
            if rests and end.id in self.jobs:
                await self._note([job for job in rests if job.actions], [job.id for job in rests])

    async def _start(self, stored: list[Job], hass: HomeAssistant) -> None:
        self._listeners += (
            hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, self._follow_the_zone),
            hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._follow_a_renaming),
            async_track_time_interval(hass, self._tick, _TICK, cancel_on_shutdown=True),
        )
        for job in (job for job in stored if self.jobs.get(job.id) is job):
            if job.is_closing:  # A crash has left it behind.
                hass.async_create_task(self._end(job.id))
            elif job.opens and job.due and job.due <= dt_util.utcnow():
                await self._fire(job, is_missed=True)
            else:
                await self._wait(job)
        self._is_running = True

    async def _shut_down(self) -> None:
        """Leave nothing running: Home Assistant may not be back in time."""
        await self.async_abandon(lambda job: job.is_closing)
        await self._catch_up()

    @callback
    def _tick(self, _: object) -> None:
        """Set the near timers anew, since they don't notice when the clock jumps."""
        soon = dt_util.utcnow() + _TICK
        for job in list(self.jobs.values()):
            if job.due and job.due < soon and not self._tries[job.id]:
                self._set_timer(job, job.due)
        if not self._is_saved:
            self._hass.async_create_task(self._catch_up())

    async def _catch_up(self) -> None:
        if not self._is_saved:
            async with self._lock:
                await self._save(self.jobs)

    async def _follow_the_zone(self, _: Event) -> None:
        async with self._lock:
            moved = (job.by(self._hass, job.rule) for job in self.jobs.values())
            await self._adopt(self._with(filter(None, moved), ()))

    async def _follow_a_renaming(self, event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        if "old_entity_id" in event.data:
            async with self._lock:
                for job in self.jobs.values():
                    if event.data["entity_id"] in job.watched(self._hass):
                        await self._wait(job)

    def _with(self, add: Iterable[Job], drop: Iterable[str]) -> dict[str, Job]:
        dropped = set(drop)
        kept = {key: job for key, job in self.jobs.items() if key not in dropped}
        return kept | {job.id: job for job in add}

    async def _save(self, jobs: dict[str, Job]) -> bool:
        try:
            await self._store.async_save_items(list(jobs.values()))
        except NotStored:
            return False
        self._is_saved = True
        return True

    async def _note(self, add: Iterable[Job], drop: Iterable[str]) -> None:
        """Record what has happened, whether or not the disk takes it now."""
        jobs = self._with(add, drop)
        self._is_saved = await self._save(jobs)
        await self._adopt(jobs)

    async def _adopt(self, jobs: dict[str, Job]) -> None:
        before, self.jobs = self.jobs, jobs
        for key in before.keys() - jobs.keys():
            self._waits.pop(key, lambda: None)()
            del self._tries[key]
        for job in jobs.values():
            if job is not (old := before.get(job.id)) and not (old and job.is_closing):
                await self._wait(job)
        async_dispatcher_send(self._hass, SIGNAL_CHANGED)

    async def _wait(self, job: Job) -> None:
        if job.due:
            self._set_timer(job, job.due)
            return
        # A wish that comes again must not take a restart for the beginning of a state.
        counts_now = not job.is_standing or self._is_running
        self._waits.pop(job.id, lambda: None)()
        try:
            notice = partial(self._notice, job)
            self._waits[job.id] = await async_watch(self._hass, job.triggers, notice, counts_now)
        except (probatio.Invalid, TypeError) as err:  # From a damaged file.
            LOGGER.error("Can't wait for %s: %s", job.title, err)

    @callback
    def _set_timer(self, job: Job, due: datetime) -> None:
        hass, delay = self._hass, due - dt_util.utcnow()

        @callback
        def run(_: object = None) -> None:
            # Not in the background, where a shutdown would cut it off after it has left the store.
            work = self._end(job.id) if job.is_closing else self._fire(job)
            hass.async_create_task(work, eager_start=False)

        self._waits.pop(job.id, lambda: None)()
        if delay <= timedelta():
            run()
        elif job.rule:
            self._waits[job.id] = async_track_point_in_utc_time(hass, run, due)
        else:  # A length of time is none the longer for a clock that is set back.
            self._waits[job.id] = async_call_later(hass, delay, run)

    async def _notice(self, job: Job, state: State) -> None:
        """Fire a wish, unless its trigger is none of its business or another wish's doing."""
        is_echo = not job.rings and {state.context.id, state.context.parent_id} & {*self._wished}
        rights = await async_rights(self._hass, job.caller.user_id)
        may_know = rights.may_read([state.entity_id]) and is_reachable(self._hass, state.entity_id)
        if may_know and not is_echo:
            await self._fire(job)

    async def _fire(self, job: Job, *, is_missed: bool = False) -> None:
        hass, now = self._hass, dt_util.utcnow()
        async with self._lock:
            if self.jobs.get(job.id) is not job:
                return
            is_late = is_missed or now - (job.due or now) >= GRACE
            may_start = not is_late and await async_may_start(hass, job)
            rest = [again] if (again := job.again(hass)) else []
            if end := job.end(hass) if may_start else None:
                jobs = self._with([*rest, end], [job.id])
                if may_start := await self._save(jobs):
                    await self._adopt(jobs)
            if again is not job and not (end and may_start):
                await self._note(rest, [job.id])
        if not may_start or not await self._run(job):
            time = f"{dt_util.as_local(job.due or now):%Y-%m-%d %H:%M}"
            await async_tell(hass, job.caller, "missed", aloud=False, time=time, text=job.title)
        elif end:
            await self.async_take_over(end)

    async def _run(self, job: Job) -> bool:
        context = Context(user_id=job.caller.user_id)
        if job.triggers:
            self._wished.append(context.id)
        elif job.rings:
            key = job.caller.room(self._hass), job.kind
            last, self.rung[key] = self.rung.get(key), job
            if last and (last.due, last.actions) == (job.due, job.actions):
                return True
        return not await async_run(self._hass, job, context)

    async def _end(self, key: str) -> bool:
        """Run an end, as nobody, since it must outlast its user. Tell whether it has worked."""
        if key in self._ending or (job := self.jobs.get(key)) is None:
            return True
        self._ending.add(key)
        try:
            failed = await async_run(self._hass, job, Context())
            done = job.beside(replace(job, actions=failed))
            async with self._lock:
                self._tries[key] += 1
                tries, job = self._tries[key], self.jobs.get(key, replace(job, actions=()))
                rest = job.beside(done)
                if not rest.actions or tries >= _MOST_TRIES:
                    await self._note((), [key])
                else:
                    if rest != job:
                        await self._note([rest], ())
                    self._set_timer(rest, dt_util.utcnow() + _TICK)
        finally:
            self._ending.discard(key)
        if failed and tries == _TRIES_UNTOLD:
            await async_tell(self._hass, job.caller, "still_running", text=job.text)
        return not failed


@singleton(SCHEDULE, async_=True)
async def async_get_schedule(hass: HomeAssistant) -> Schedule:
    """Return the schedule."""
    schedule = Schedule(hass)
    await schedule.async_load()
    return schedule
