"""Alarms, reminders and scheduled commands, to be seen and deleted."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import islice, takewhile
from typing import override

from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from homeassistant.components.calendar.const import CalendarEntityFeature
from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .agent.act import Job, Schedule, async_get_schedule
from .agent.act.later import SIGNAL_CHANGED
from .coordinator import OpenVinoConfigEntry, SidecarCoordinator
from .entity import SidecarEntity

PARALLEL_UPDATES = 0

_LENGTH = timedelta(minutes=1)
_MOST_REPEATS = 400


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
        job = min(self._jobs(), key=lambda job: job.due, default=None)
        return _event(job, job.due) if job else None

    @override
    async def async_get_events(
        self, hass: HomeAssistant, start_date: datetime, end_date: datetime
    ) -> list[CalendarEvent]:
        events = [
            _event(job, due)
            for job in self._jobs()
            for due in takewhile(
                end_date.__gt__, islice(self._times(job, start_date), _MOST_REPEATS)
            )
        ]
        return sorted(events, key=lambda event: event.start_datetime_local)

    @override
    async def async_delete_event(
        self, uid: str, recurrence_id: str | None = None, recurrence_range: str | None = None
    ) -> None:
        """Call a job off, with all its repeats."""
        await self._schedule.async_call_off(lambda job: job.id == uid)

    def _jobs(self) -> list[Job]:
        agents = ("", *self.coordinator.config_entry.subentries)
        return [job for job in self._schedule.jobs.values() if job.caller.agent in agents]

    def _times(self, job: Job, start: datetime) -> Iterator[datetime]:
        if not (rule := job.rule) or not rule.weekdays:
            yield from [job.due] * (job.due + _LENGTH > start)
            return
        due = start - _LENGTH
        while True:
            yield (due := rule.after(self.hass, due).first(self.hass))


def _event(job: Job, due: datetime) -> CalendarEvent:
    start = dt_util.as_local(due)
    return CalendarEvent(start, dt_util.as_local(due + _LENGTH), job.title, uid=job.id)
