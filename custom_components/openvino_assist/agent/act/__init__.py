"""Runs the steps that were allowed, now or later. It decides nothing."""

from .actor import Outcome, async_act
from .job import ALARM, COMMAND, REMINDER, WISH, Job, is_needless
from .rights import Rights, async_rights
from .ringing import can_sound, outlets
from .schedule import Schedule, async_get_schedule
from .services import Caller, Failure, async_ask, async_perform
from .watching import are_met

__all__ = [
    "ALARM",
    "COMMAND",
    "REMINDER",
    "WISH",
    "Caller",
    "Failure",
    "Job",
    "Outcome",
    "Rights",
    "Schedule",
    "are_met",
    "async_act",
    "async_ask",
    "async_get_schedule",
    "async_perform",
    "async_rights",
    "can_sound",
    "is_needless",
    "outlets",
]
