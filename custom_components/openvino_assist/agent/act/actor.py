"""Carries out the steps of one turn, side by side."""

import asyncio
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import Unauthorized

from ...const import LOGGER
from ..plan import Step
from ..rule import Moment
from ..stored.store import NotStored
from .job import Job
from .results import WATCHED, async_has_arrived, async_tell_of_failure
from .rights import async_rights
from .schedule import Schedule, async_get_schedule
from .services import Caller, Failure, async_begin, async_perform, is_reachable

# A blind answers when it has arrived. Like Home Assistant's own agent, we don't wait for that.
LONGEST_WAIT = 2.0


@dataclass(frozen=True, eq=False)
class Outcome:
    """What came of a step. `failure` names a phrase, or one of Home Assistant's errors."""

    step: Step
    reply: str = ""
    failure: str | None = None
    details: Mapping[str, object] = field(default_factory=dict)
    jobs: tuple[str, ...] = ()  # The ids of what it has left for later.
    undo: Step | None = None
    is_pending: bool = False  # It has begun, and its result is not known yet.


async def async_act(
    hass: HomeAssistant, steps: Sequence[Step], caller: Caller, context: Context
) -> list[Outcome]:
    """Return what came of some steps. Once begun they go on, even if the turn is cancelled."""
    actor = _Actor(hass, await async_get_schedule(hass), caller, context)
    return await asyncio.shield(hass.async_create_task(actor.take(steps), eager_start=False))


class _Actor:
    """The agent's hands for one turn."""

    def __init__(
        self, hass: HomeAssistant, schedule: Schedule, caller: Caller, context: Context
    ) -> None:
        self._hass, self._schedule, self._caller, self._context = hass, schedule, caller, context
        self._outcomes: dict[Step, Outcome] = {}
        self._has_replied = False

    async def take(self, steps: Sequence[Step]) -> list[Outcome]:
        """Call off, then store, and only then start."""
        outcomes, hass = self._outcomes, self._hass
        for step in steps:
            undo = None if step.is_so_already else step.reverse
            outcomes[step] = Outcome(step, step.reply, jobs=step.jobs, undo=undo)
        await self._run([step for step in steps if step.is_first])
        ends = await self._store([step for step in steps if step.moment or step.length])
        lanes: dict[str, list[Step]] = {"": []}
        for step in steps:
            if not (step.moment or step.is_first or outcomes[step].failure):
                lanes.setdefault("" if _is_awaited(step) else _lane(step), []).append(step)
        tasks = await async_begin(hass, map(self._run, lanes.values()))
        finish = hass.async_create_task(self._finish(tasks, ends))
        await asyncio.wait([finish], timeout=LONGEST_WAIT)
        await tasks[0]
        self._has_replied = True
        return [outcomes[step] for step in steps]

    async def _store(self, steps: Sequence[Step]) -> dict[Step, Job]:
        """Put what waits on disk, one job a command. Return the ends of what is to start now."""
        hass, outcomes = self._hass, self._outcomes
        rights = await async_rights(hass, self._caller.user_id)
        groups: dict[Hashable, list[Step]] = {}
        for step in steps:
            moved = [key] if step.action and (key := step.action.entity_id) else []
            if not rights.may_control(moved):
                self._fail(step, Failure("not_allowed"))
            elif not step.moment and not all(is_reachable(hass, key) for key in moved):
                self._fail(step, Failure("unavailable"))
            else:
                groups.setdefault((step.moment or id(step.request), step.length), []).append(step)
        jobs = [(job, group) for group in groups.values() if (job := self._job(group))]
        try:
            if jobs:
                await self._schedule.async_change(job for job, _ in jobs)
        except Failure as err:
            for step in (step for _, group in jobs for step in group):
                self._fail(step, err)
            return {}
        for job, group in jobs:
            undo: Step | None = _calling_off(self._schedule, job, group)
            for step in group:
                outcomes[step], undo = replace(outcomes[step], jobs=(job.id,), undo=undo), None
        return {step: job for job, group in jobs if job.is_closing for step in group}

    def _job(self, steps: Sequence[Step]) -> Job | None:
        moment, length = steps[0].moment or Moment(None), steps[0].length
        reverses = (step.reverse for step in steps if length and step.reverse)
        job = Job(
            tuple(step.action for step in steps if step.action),
            self._caller,
            moment.title or steps[0].request.words,
            moment.first,
            moment.rule,
            moment.triggers,
            moment.is_standing,
            moment.spoken if moment.triggers else "",
            any(step.opens for step in steps),
            tuple(step.action for step in reverses if step.action),
            length,
        )
        return job if steps[0].moment else job.end(self._hass)

    async def _finish(self, lanes: list[asyncio.Task[None]], ends: dict[Step, Job]) -> None:
        """Let each new end replace older ones, for the entities that have really started."""
        await asyncio.wait(lanes)
        failed = {_lane(step) for step in ends if self._outcomes[step].failure}
        for end in {job.id: job for job in ends.values()}.values():
            actions = tuple(action for action in end.actions if action.entity_id not in failed)
            await self._schedule.async_take_over(replace(end, actions=actions))

    async def _run(self, lane: Sequence[Step]) -> None:
        outcomes = self._outcomes
        outcomes |= {step: replace(outcomes[step], is_pending=True) for step in lane}
        for step in lane:
            try:
                outcomes[step] = await self._perform(outcomes[step])
            except Exception as err:  # A service or a tool is any integration's code.
                self._fail(step, err)
                if self._has_replied and (key := _lane(step)).partition(".")[0] in WATCHED:
                    await async_tell_of_failure(self._hass, key, self._caller)

    async def _perform(self, outcome: Outcome) -> Outcome:
        step, is_done = outcome.step, True
        if step.run:
            outcome = replace(outcome, reply=await step.run() or step.reply)
        elif step.action:
            await async_perform(self._hass, step.action, self._caller, self._context)
            is_done = await async_has_arrived(self._hass, step.action, self._caller)
        return replace(outcome, is_pending=not is_done)

    def _fail(self, step: Step, error: Exception) -> None:
        if isinstance(error, Unauthorized | NotStored):
            error = Failure("not_stored" if isinstance(error, NotStored) else "not_allowed")
        elif not isinstance(error, Failure):
            LOGGER.warning("%s failed: %r", step.action.name if step.action else step.effect, error)
            error = Failure("failed")
        self._outcomes[step] = Outcome(step, failure=error.reason, details=error.details)


def _lane(step: Step) -> str:
    return (step.action and step.action.entity_id) or ""


def _is_awaited(step: Step) -> bool:
    """Tell whether a step has no outcome until it is done, like a search or a question."""
    return bool(
        step.run or not step.action or not _lane(step) or "search_query" in step.action.data
    )


def _calling_off(schedule: Schedule, job: Job, steps: Sequence[Step]) -> Step:
    moved = tuple(entity for step in steps if job.is_closing for entity in step.entities)
    run = partial(_call_off, schedule, job.id)
    return Step("call_off", steps[0].request, moved, run=run, is_first=True)


async def _call_off(schedule: Schedule, key: str) -> str:
    if not await schedule.async_call_off(lambda job: job.id == key):
        raise Failure("too_late")
    return ""
