"""Alarms, reminders, scheduled commands and standing wishes, to be seen and deleted."""

import asyncio
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import takewhile
from typing import override

from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from homeassistant.components.calendar.const import CalendarEntityFeature
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .agent.act import Failure, Job, Schedule, async_get_schedule
from .agent.act.schedule import SIGNAL_CHANGED
from .const import DOMAIN
from .coordinator import OpenVinoConfigEntry, SidecarCoordinator
from .entity import SidecarEntity

PARALLEL_UPDATES = 0

_LENGTH = timedelta(minutes=1)
_DAY = timedelta(days=1)


async def async_setup_entry(
    hass: HomeAssistant, entry: OpenVinoConfigEntry, add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the calendar."""
    add_entities([ScheduleCalendar(entry.runtime_data, await async_get_schedule(hass))])


class ScheduleCalendar(SidecarEntity, CalendarEntity):
    """What the entry's agents, and other agents through the skills, have left for later."""

    _attr_translation_key = "schedule"
    _attr_supported_features = CalendarEntityFeature.DELETE_EVENT

    def __init__(self, coordinator: SidecarCoordinator, schedule: Schedule) -> None:
        super().__init__(coordinator, "schedule")
        self._schedule = schedule

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        stop = async_dispatcher_connect(self.hass, SIGNAL_CHANGED, self.async_write_ha_state)
        self.async_on_remove(stop)

    @property
    @override
    def available(self) -> bool:
        """Return True: an alarm needs no sidecar."""
        return True

    @property
    @override
    def event(self) -> CalendarEvent | None:
        timed = [(job.due, job) for job in self._jobs() if job.due]
        return _event(*min(timed, key=lambda pair: pair[0])) if timed else None

    @override
    async def async_get_events(
        self, hass: HomeAssistant, start_date: datetime, end_date: datetime
    ) -> list[CalendarEvent]:
        events: list[CalendarEvent] = []
        for job in self._jobs():
            events += self._events(job, start_date, end_date)
            await asyncio.sleep(0)
        return sorted(events, key=lambda event: event.start_datetime_local)

    @override
    async def async_delete_event(
        self, uid: str, recurrence_id: str | None = None, recurrence_range: str | None = None
    ) -> None:
        """Call off one day of a job, its days from one on, or all of it."""
        job = self._schedule.jobs.get(uid)
        try:
            if job and recurrence_id and (rest := self._rest(job, recurrence_id, recurrence_range)):
                await self._schedule.async_change([rest], [job])
            else:
                await self._schedule.async_call_off(lambda job: job.id == uid)
        except (Failure, ValueError) as err:
            raise HomeAssistantError(
                translation_domain=DOMAIN, translation_key="not_called_off"
            ) from err

    def _jobs(self) -> list[Job]:
        agents = ("", *self.coordinator.config_entry.subentries)
        return [job for job in self._schedule.jobs.values() if job.caller.agent in agents]

    def _rest(self, job: Job, recurrence_id: str, recurrence_range: str | None) -> Job | None:
        day = date.fromisoformat(recurrence_id)
        if job.rule and recurrence_range == "THISANDFUTURE":
            return job.by(self.hass, replace(job.rule, last=(day - _DAY).isoformat()))
        return job.without(self.hass, day.isoformat())

    def _events(self, job: Job, start: datetime, end: datetime) -> Iterator[CalendarEvent]:
        if job.due is None:  # A standing wish is today's, for as long as it waits.
            today = dt_util.start_of_local_day()
            if start < today + _DAY and today < end:
                yield CalendarEvent(today.date(), today.date() + _DAY, job.title, uid=job.id)
        elif job.rule and job.rule.repeats:
            moments = job.rule.moments(self.hass, start.date() - 2 * _DAY)
            for day, due in takewhile(lambda moment: moment[1] < end, moments):
                if due + _LENGTH > start:
                    yield _event(due, job, day)
        elif start - _LENGTH < job.due < end:
            yield _event(job.due, job)


def _event(due: datetime, job: Job, day: str | None = None) -> CalendarEvent:
    start, end = dt_util.as_local(due), dt_util.as_local(due + _LENGTH)
    return CalendarEvent(start, end, job.title, uid=job.id, recurrence_id=day)
